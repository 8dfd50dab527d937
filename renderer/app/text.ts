import type { Messages } from '#shared/i18n/en/index.ts';
import { catalogues } from '#shared/i18n/languages.ts';
import { wordProblem } from '#shared/i18n/notices.ts';
import { toProblem } from '#shared/problem.ts';
import { useAppearance } from './appearance.ts';

export function useText(): Messages {
  return catalogues[useAppearance(({ spoken }) => spoken)];
}

export function wordError(text: Messages, error: unknown): string {
  return wordProblem(text, toProblem(error));
}
