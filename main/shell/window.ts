import { join } from 'node:path';
import { app, BrowserWindow, screen } from 'electron';
import { spokenText } from '#main/services/context.ts';
import type { Preferences } from '#main/store/preferences.ts';

export const ICON = join(app.getAppPath(), 'resources/icon.png');

const SMALLEST = { width: 1024, height: 640 };

export function createWindow(preferences: Preferences): BrowserWindow {
  const last = preferences.values.window;
  const room = screen.getPrimaryDisplay().workAreaSize;
  const window = new BrowserWindow({
    title: spokenText().shell.appName,
    icon: ICON,
    width: Math.max(SMALLEST.width, Math.min(last.width, room.width)),
    height: Math.max(SMALLEST.height, Math.min(last.height, room.height)),
    minWidth: SMALLEST.width,
    minHeight: SMALLEST.height,
    show: false,
    webPreferences: {
      preload: join(import.meta.dirname, '../preload/preload.cjs'),
      sandbox: true,
      contextIsolation: true,
      nodeIntegration: false,
      spellcheck: false,
    },
  });
  window.once('ready-to-show', () => {
    if (last.isMaximized) window.maximize();
    window.show();
  });
  window.on('close', () => {
    const { width, height } = window.getNormalBounds();
    preferences.remember({ window: { width, height, isMaximized: window.isMaximized() } });
  });
  return window;
}

export function bringForward(window: BrowserWindow): void {
  if (window.isMinimized()) window.restore();
  window.focus();
}
