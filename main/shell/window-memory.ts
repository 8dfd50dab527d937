import { app, nativeTheme } from 'electron';
import { type WindowMemory, spokenLanguage, speak } from '#main/services/context.ts';
import type { WorkspaceKeeper } from '#main/services/workspace-keeper.ts';
import type { Preferences } from '#main/store/preferences.ts';
import { languageFor } from '#shared/i18n/languages.ts';
import type { Choices } from '#shared/model/window.ts';

export function windowMemory(
  preferences: Preferences,
  keeper: WorkspaceKeeper,
  onChosen: () => void,
): WindowMemory {
  return {
    appearance() {
      const { language, theme } = preferences.values;
      return { language, theme, spoken: spokenLanguage() };
    },
    choose({ language = preferences.values.language, theme = preferences.values.theme }) {
      preferences.remember({ language, theme });
      applyChoices({ language, theme });
      onChosen();
    },
    lastView() {
      const { lastView } = preferences.values;
      return lastView?.workspace === keeper.path ? lastView : null;
    },
    keepView: (view) => preferences.remember({ lastView: { ...view, workspace: keeper.path } }),
  };
}

/** The page follows the theme through `prefers-color-scheme`, and native parts follow it too. */
export function applyChoices({ language, theme }: Choices): void {
  const locales = [app.commandLine.getSwitchValue('lang'), ...app.getPreferredSystemLanguages()];
  speak(language === 'system' ? languageFor(locales) : language);
  nativeTheme.themeSource = theme;
}
