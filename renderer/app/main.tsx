import '../ui/base.css';
import { QueryClientProvider } from '@tanstack/react-query';
import { StrictMode } from 'react';
import { I18nProvider } from 'react-aria-components';
import { createRoot } from 'react-dom/client';
import { ImportHost } from '../features/import/import-host.tsx';
import { ModelHost } from '../features/predicting/model-host.tsx';
import { keepMenuSteps } from '../features/shaping/use-history-keys.ts';
import { Toasts } from '../ui/index.ts';
import { followAppearance, useAppearance } from './appearance.ts';
import { followMenu } from './commands.ts';
import { catchStrayErrors, followFaults } from './faults.ts';
import { ErrorBoundary } from './frame/error-boundary.tsx';
import { Workbench } from './frame/workbench.tsx';
import { call } from './ipc.ts';
import { keepLastView, restoreLastView } from './last-view.ts';
import { queryClient } from './query-client.ts';
import { followTextCommands } from './text-editing.ts';
import { useCall } from './use-call.ts';
import { WorkspaceGate } from './workspace/workspace-gate.tsx';

const root = document.getElementById('root')!;
catchStrayErrors(root);

const [atLaunch] = await Promise.all([
  call('workspace.get', {}),
  followAppearance(),
  restoreLastView(),
]);
keepLastView();
followFaults();
followMenu();
followTextCommands();
keepMenuSteps();

function App() {
  const locale = useAppearance(({ spoken }) => spoken);
  const workspace = useCall('workspace.get', {}).data ?? atLaunch;
  return (
    <I18nProvider locale={locale}>
      <ErrorBoundary>
        <WorkspaceGate {...workspace}>
          <Workbench />
          <ImportHost />
          <ModelHost />
        </WorkspaceGate>
      </ErrorBoundary>
      <Toasts />
    </I18nProvider>
  );
}

createRoot(root).render(
  <StrictMode>
    <QueryClientProvider client={queryClient}>
      <App />
    </QueryClientProvider>
  </StrictMode>,
);
