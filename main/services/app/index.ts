import type { appChannels } from '#shared/contract/app.ts';
import type { Handlers } from '../context.ts';

export const appHandlers: Handlers<keyof typeof appChannels> = {
  async 'app.chooseFile'(_, { desktop, files }) {
    const path = await desktop.askToOpen();
    return path === null ? null : files.choose(path);
  },
  'app.takeLaunchFiles': (_, { files }) => files.takeWaiting(),
  'faults.take': (_, { faults }) => faults.take(),
  'faults.log': ({ stack, isBlank }, { faults }) => faults.ofPage(stack, isBlank),
  // The opener may not return until the viewer is closed.
  'faults.openLog': (_, { faults }) => void faults.openLog(),
};
