import type { Problem, ProblemCode, ProblemParams } from '../model/problems.ts';
import type { StoredWarning, Warning, WarningCode, Wording } from '../model/warnings.ts';
import { type Messages, en } from './en/index.ts';

export function wordProblem<Code extends ProblemCode>(
  messages: Messages,
  { code, params }: Problem<Code>,
): string {
  const wording: Wording<ProblemParams> = messages.problems;
  return wording[code](params);
}

export function wordWarning<Code extends WarningCode>(
  messages: Messages,
  { code, params }: Warning<Code>,
): string {
  return messages.warnings[code](params);
}

export function storeWarning(warning: Warning): StoredWarning {
  return { code: warning.code, params: warning.params, message: wordWarning(en, warning) };
}

/** In the reader's language, or as stored where this Coppice would word it otherwise. */
export function wordStoredWarning(text: Messages, stored: StoredWarning): string {
  return isStillKnown(stored) ? wordWarning(text, stored) : stored.message;
}

/** Getting the stored words again proves that the code and its parameters mean what they did. */
function isStillKnown(stored: StoredWarning): stored is StoredWarning & Warning {
  try {
    return wordWarning(en, stored as Warning) === stored.message;
  } catch {
    return false;
  }
}
