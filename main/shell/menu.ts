import { dirname } from 'node:path';
import { app, Menu, shell, type MenuItemConstructorOptions as Item } from 'electron';
import type { Context } from '#main/services/context.ts';
import type { WorkspaceKeeper } from '#main/services/workspace/workspace-keeper.ts';
import { en } from '#shared/i18n/en/index.ts';
import type { WorkspaceCommands } from './workspace-commands.ts';

interface MenuNeeds extends Pick<Context, 'desktop'> {
  keeper: WorkspaceKeeper;
  commands: WorkspaceCommands;
}

const isMac = process.platform === 'darwin';
const separator: Item = { type: 'separator' };

function workspaceItems({ keeper, commands }: MenuNeeds): Item[] {
  const words = en.shell.menu;
  const isOpen = keeper.state.problem === null;
  const recent = keeper.recent
    .filter((path) => path !== keeper.path)
    .map((path) => ({
      // A lone & would mark the next letter as the item's key.
      label: words.recentItem(keeper.nameOf(path), dirname(path)).replaceAll('&', '&&'),
      click: () => commands.openFiles([path]),
    }));
  return [
    {
      id: 'new-workspace',
      label: words.newWorkspace,
      accelerator: 'CmdOrCtrl+Shift+N',
      click: commands.create,
    },
    {
      id: 'open-workspace',
      label: words.openWorkspace,
      accelerator: 'CmdOrCtrl+Shift+O',
      click: commands.choose,
    },
    { id: 'recent', label: words.recent, enabled: recent.length > 0, submenu: recent },
    {
      id: 'save-copy',
      label: words.saveCopy,
      accelerator: 'CmdOrCtrl+Shift+S',
      enabled: isOpen,
      click: commands.saveCopy,
    },
    { label: words.showWorkspace, click: () => shell.showItemInFolder(keeper.path) },
  ];
}

/** Called again whenever the workspace changes. */
export function installMenu(needs: MenuNeeds): void {
  const words = en.shell.menu;

  async function openTable(): Promise<void> {
    const path = await needs.desktop.askToOpen();
    if (path !== null) needs.commands.openFiles([path]);
  }

  const file: Item[] = [
    { id: 'open', label: words.open, accelerator: 'CmdOrCtrl+O', click: () => void openTable() },
    separator,
    ...workspaceItems(needs),
    separator,
    { role: isMac ? 'close' : 'quit' },
  ];
  const view: Item[] = [
    { role: 'zoomIn' },
    { role: 'zoomOut' },
    { role: 'resetZoom' },
    separator,
    { role: 'togglefullscreen' },
  ];
  if (import.meta.env.MODE === 'development') view.push({ role: 'toggleDevTools' });

  const menus: Item[] = [
    { label: words.file, submenu: file },
    { label: words.edit, role: 'editMenu' },
    { label: words.view, submenu: view },
    { label: words.help, role: 'help', submenu: [{ label: words.about, role: 'about' }] },
  ];
  if (isMac) menus.unshift({ role: 'appMenu' });

  app.setAboutPanelOptions({
    applicationName: en.shell.appName,
    applicationVersion: app.getVersion(),
  });
  Menu.setApplicationMenu(Menu.buildFromTemplate(menus));
}
