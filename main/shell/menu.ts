import { app, Menu, shell, type MenuItemConstructorOptions as Item } from 'electron';
import type { Context } from '#main/services/context.ts';
import { en } from '#shared/i18n/en/index.ts';

interface MenuNeeds extends Pick<Context, 'desktop' | 'files'> {
  workspacePath: string;
}

const isMac = process.platform === 'darwin';
const separator: Item = { type: 'separator' };

export function installMenu({ desktop, files, workspacePath }: MenuNeeds): void {
  const words = en.shell.menu;

  async function openTable(): Promise<void> {
    const path = await desktop.askToOpen();
    if (path !== null) files.handOver(path);
  }

  const file: Item[] = [
    { id: 'open', label: words.open, accelerator: 'CmdOrCtrl+O', click: () => void openTable() },
    { label: words.showWorkspace, click: () => shell.showItemInFolder(workspacePath) },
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
