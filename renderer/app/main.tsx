import '../ui/base.css';
import { QueryClientProvider } from '@tanstack/react-query';
import { StrictMode } from 'react';
import { createRoot } from 'react-dom/client';
import { ImportHost } from '../features/import/import-host.tsx';
import { Toasts } from '../ui/index.ts';
import { ErrorBoundary } from './frame/error-boundary.tsx';
import { Workbench } from './frame/workbench.tsx';
import { call } from './ipc.ts';
import { openLatestDataset } from './open-dataset.ts';
import { queryClient } from './query-client.ts';
import { WorkspaceGate } from './workspace/workspace-gate.tsx';

const workspace = await call('workspace.get', {});
await openLatestDataset();

createRoot(document.getElementById('root')!).render(
  <StrictMode>
    <QueryClientProvider client={queryClient}>
      <ErrorBoundary>
        <WorkspaceGate {...workspace}>
          <Workbench />
          <ImportHost />
        </WorkspaceGate>
      </ErrorBoundary>
      <Toasts />
    </QueryClientProvider>
  </StrictMode>,
);
