import { en, type Messages } from '#shared/i18n/en/index.ts';
import { wordProblem } from '#shared/i18n/notices.ts';
import { toProblem } from '#shared/problem.ts';

export function useText(): Messages {
  return en;
}

export function wordError(text: Messages, error: unknown): string {
  return wordProblem(text, toProblem(error));
}
