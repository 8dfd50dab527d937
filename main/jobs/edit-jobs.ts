import { applyEdit, keepLocks } from '#main/engine/editing/apply-edit.ts';
import { judgeEdited, scoreTest } from '#main/engine/editing/judge.ts';
import { prepareTrial } from '#main/engine/editing/trial.ts';

export const editJobs = { applyEdit, keepLocks, judgeEdited, scoreTest, prepareTrial };
