import { create } from 'zustand';
import { useLanguage } from '#renderer/ui/index.ts';
import type { Appearance } from '#shared/model/window.ts';
import { call, onAppEvent } from './ipc.ts';
import { queryClient } from './use-call.ts';

export const useAppearance = create<Appearance>(() => ({
  language: 'system',
  theme: 'system',
  spoken: 'en',
}));

/** The main process holds the choices, since the menu and the dialogs follow them too. */
export async function followAppearance(): Promise<void> {
  onAppEvent((event) => {
    if (event.type !== 'appearance') return;
    show(event.appearance);
    // These answers hold words: the first workspace's name, and a report's default title.
    for (const name of ['workspace.get', 'reports.draft']) {
      void queryClient.invalidateQueries({ queryKey: [name] });
    }
  });
  show(await call('window.appearance', {}));
}

function show(appearance: Appearance): void {
  document.documentElement.lang = appearance.spoken;
  useAppearance.setState(appearance);
  useLanguage.setState(appearance.spoken);
}
