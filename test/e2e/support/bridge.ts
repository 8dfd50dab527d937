import type { DesktopApp } from './desktop-app.ts';

/** Calls the main process as the page's own code does, and returns the raw outcome. */
export function callMain(app: DesktopApp, name: string, request: unknown = {}) {
  return app.page.evaluate((call) => window.coppice.call({ id: crypto.randomUUID(), ...call }), {
    name,
    request,
  });
}
