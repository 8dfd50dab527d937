import { create } from 'zustand';
import type { Messages } from '#shared/i18n/en/index.ts';
import { catalogues } from '#shared/i18n/languages.ts';
import { wordProblem } from '#shared/i18n/notices.ts';
import { toProblem } from '#shared/problem.ts';

/** The language that the window speaks now. */
export const useLanguage = create<keyof typeof catalogues>(() => 'en');

export function useText(): Messages {
  return catalogues[useLanguage()];
}

/** For code that runs outside a component. */
export const currentText = (): Messages => catalogues[useLanguage.getState()];

export function wordError(text: Messages, error: unknown): string {
  return wordProblem(text, toProblem(error));
}
