import { ensureVirtualDisplay } from '#main/cli/runtime/display.js';

export function needsVirtualDisplay() {
  return process.platform === 'linux' && !process.env.DISPLAY;
}

/** What goes before a command that opens a window, on a machine with no screen. */
export function virtualDisplay() {
  if (!needsVirtualDisplay()) return [];
  ensureVirtualDisplay();
  return ['xvfb-run', '--auto-servernum', '--server-args=-screen 0 2000x1200x24'];
}
