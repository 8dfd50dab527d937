import { join } from 'node:path';
import { jobs } from '#main/core/jobs.ts';
import { serialExecutor } from '#main/engine/data/executor.ts';
import { ChosenFiles } from '#main/services/chosen-files.ts';
import { dispatch } from '#main/services/dispatch.ts';

const onProgress = () => {};

/** Calls the services as the window does, but runs their jobs on this thread. */
export function callerOf(workspace, desktop = {}) {
  const context = {
    workspace,
    files: new ChosenFiles(() => {}),
    desktop: { resourcesFolder: join(import.meta.dirname, '../../resources'), ...desktop },
    signal: new AbortController().signal,
    onProgress,
    run: async (name, input) => jobs[name](input, { executor: serialExecutor, onProgress }),
  };
  return (name, request = {}) => dispatch(name, request, context);
}
