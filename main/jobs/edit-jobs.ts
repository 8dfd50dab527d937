import { applyEdit } from '#main/engine/edit/apply-edit.ts';
import { judgeEdited, scoreTest } from '#main/engine/edit/judge.ts';
import { keepLocks } from '#main/engine/edit/keep-locks.ts';
import { prepareTrial } from '#main/engine/edit/trial.ts';

export const editJobs = { applyEdit, keepLocks, judgeEdited, scoreTest, prepareTrial };
