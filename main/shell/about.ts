import { app, BrowserWindow, dialog, nativeImage } from 'electron';
import { spokenText } from '#main/services/context.ts';
import { PAGE_URL } from './page.ts';
import { ICON } from './window.ts';

export async function showAbout(): Promise<void> {
  // The first window made is the app's own, and has the lowest id.
  const [parent] = BrowserWindow.getAllWindows().sort((a, b) => a.id - b.id);
  const { menu, about } = spokenText().shell;
  const { response } = await dialog.showMessageBox(parent, {
    title: menu.about,
    icon: nativeImage.createFromPath(ICON).resize({ width: 64 }),
    message: about.version(app.getVersion()),
    detail: [about.summary, about.licence, about.runtime(process.versions.electron)].join('\n'),
    buttons: [about.close, about.notices],
    defaultId: 0,
    cancelId: 0,
    noLink: true,
  });
  if (response === 1) await showNotices(parent, about.notices);
}

async function showNotices(parent: BrowserWindow, title: string): Promise<void> {
  const window = new BrowserWindow({
    parent,
    title,
    icon: ICON,
    width: 760,
    height: 600,
    webPreferences: { javascript: false, sandbox: true, spellcheck: false },
  });
  window.removeMenu();
  await window.loadURL(new URL('notices.txt', PAGE_URL).href);
}
