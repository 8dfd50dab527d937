import { en, type Messages } from './en/index.ts';
import { wordWarning, type Warning } from './notices.ts';

export interface StoredWarning {
  code: string;
  params?: unknown;
  /** In English, as it was worded when stored. */
  message: string;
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
