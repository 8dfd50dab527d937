import { ensureVirtualDisplay } from '#main/cli/runtime/display.js';

/** What goes before a command that opens a window, on a machine with no screen. */
export function virtualDisplay() {
  if (process.platform !== 'linux' || process.env.DISPLAY) return [];
  ensureVirtualDisplay();
  return ['xvfb-run', '--auto-servernum', '--server-args=-screen 0 2000x1200x24'];
}
