import { LANGUAGES, type Language } from '../model/window.ts';
import { en, type Messages } from './en/index.ts';
import { ko } from './ko/index.ts';

export const catalogues: Record<Language, Messages> = { en, ko };

/** The first of the reader's locales that Coppice speaks, or English. */
export function languageFor(locales: readonly string[]): Language {
  const wanted = locales.map((locale) => locale.toLowerCase().split(/[-_]/)[0]);
  return wanted.flatMap((code) => LANGUAGES.filter((each) => each === code)).at(0) ?? 'en';
}
