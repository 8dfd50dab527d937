import type { Messages } from '#shared/i18n/en/index.ts';
import { catalogues } from '#shared/i18n/languages.ts';
import type { Language } from '#shared/model/window.ts';

// One for the whole process. Only the window's shell changes it, so the command line stays English.
let language: Language = 'en';

export const spokenLanguage = (): Language => language;
export const spokenText = (): Messages => catalogues[language];

export function speak(next: Language): void {
  language = next;
}
