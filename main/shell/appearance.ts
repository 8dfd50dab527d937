import { app, nativeTheme } from 'electron';
import { speak } from '#main/services/language.ts';
import { languageFor } from '#shared/i18n/languages.ts';
import type { Choices } from '#shared/model/window.ts';

/** The page follows the theme through `prefers-color-scheme`, and native parts follow it too. */
export function applyChoices({ language, theme }: Choices): void {
  const locales = [app.commandLine.getSwitchValue('lang'), ...app.getPreferredSystemLanguages()];
  speak(language === 'system' ? languageFor(locales) : language);
  nativeTheme.themeSource = theme;
}
