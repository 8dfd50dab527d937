import type { WindowMemory } from '#main/services/context.ts';
import { spokenLanguage } from '#main/services/language.ts';
import type { WorkspaceKeeper } from '#main/services/workspace-keeper.ts';
import type { Preferences } from '#main/store/preferences.ts';
import { applyChoices } from './appearance.ts';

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
