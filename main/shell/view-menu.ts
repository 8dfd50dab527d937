import type { MenuItemConstructorOptions as Item } from 'electron';
import type { WindowMemory } from '#main/services/context.ts';
import { spokenText } from '#main/services/language.ts';
import type { AppEvent } from '#shared/contract/app.ts';
import { LANGUAGE_CHOICES, THEME_CHOICES, VIEWS } from '#shared/model/window.ts';

export const separator: Item = { type: 'separator' };

export function viewItems(memory: WindowMemory, tell: (event: AppEvent) => void): Item[] {
  const { app, shell } = spokenText();
  const words = shell.menu;
  const items: Item[] = [
    ...VIEWS.map((view, index) => ({
      id: `view-${view}`,
      label: app.views[view],
      accelerator: `CmdOrCtrl+${index + 1}`,
      click: () => tell({ type: 'show-view', view }),
    })),
    separator,
    ...appearanceItems(memory),
    separator,
    { role: 'zoomIn', label: words.zoomIn },
    // Plus needs Shift on most keyboards.
    { role: 'zoomIn', accelerator: 'CmdOrCtrl+=', visible: false },
    { role: 'zoomOut', label: words.zoomOut },
    { role: 'resetZoom', label: words.resetZoom },
    separator,
    { role: 'togglefullscreen', label: words.fullScreen },
  ];
  if (import.meta.env.MODE === 'development') items.push({ role: 'toggleDevTools' });
  return items;
}

function appearanceItems(memory: WindowMemory): Item[] {
  const words = spokenText().shell.appearance;
  const chosen = memory.appearance();
  const languages = LANGUAGE_CHOICES.map((language): Item => ({
    id: `language-${language}`,
    type: 'radio',
    label: words.languages[language],
    checked: language === chosen.language,
    click: () => memory.choose({ language }),
  }));
  const themes = THEME_CHOICES.map((theme): Item => ({
    id: `theme-${theme}`,
    type: 'radio',
    label: words.themes[theme],
    checked: theme === chosen.theme,
    click: () => memory.choose({ theme }),
  }));
  return [
    { label: words.language, submenu: languages },
    { label: words.theme, submenu: themes },
  ];
}
