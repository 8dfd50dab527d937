import { Component, type ReactNode } from 'react';
import { call, onAppEvent } from '#renderer/state/ipc.ts';
import { toast, FailedState, currentText } from '#renderer/ui/index.ts';
import { wordProblem } from '#shared/i18n/notices.ts';
import type { Problem } from '#shared/model/problems.ts';
import { InputError, toProblem } from '#shared/problem.ts';

/** An error that comes with every move of the mouse is told once. */
const REPEAT_MS = 10_000;
const lastTold = new Map<string, number>();

/** Calls are refused while the workspace changes, and that must not count as a further error. */
const ignore = (): void => {};

/** An InputError is the user's to mend, or comes from the main process, which has logged it. */
function logError(error: unknown, isBlank = false): void {
  if (error instanceof InputError && !isBlank) return;
  const stack = (error instanceof Error && error.stack) || String(error);
  call('faults.log', { stack, isBlank }).catch(ignore);
}

function show(problem: Problem): void {
  const text = currentText();
  const message = wordProblem(text, problem);
  if (performance.now() - (lastTold.get(message) ?? -Infinity) < REPEAT_MS) return;
  lastTold.set(message, performance.now());
  const onAction = (): void => void call('faults.openLog', {}).catch(ignore);
  toast(message, 'error', { label: text.shell.faults.openLog, onAction });
}

/** Shows and logs the page's errors that nothing else caught. */
export function catchStrayErrors(root: Element): void {
  const hear = (error: unknown): void => {
    const problem = toProblem(error);
    if (problem.code === 'cancelled') return;
    logError(error, !root.hasChildNodes());
    show(problem);
  };
  // An event with no error is only a notice, such as that of a ResizeObserver put off by a frame.
  window.addEventListener('error', ({ error }) => error && hear(error));
  window.addEventListener('unhandledrejection', ({ reason }) => hear(reason));
}

/** Shows the main process's faults, from those that came before this page. */
export function followFaults(): void {
  const take = (): void => void call('faults.take', {}).then((all) => all.forEach(show), ignore);
  onAppEvent((event) => event.type === 'fault' && take());
  take();
}

/** Keeps a fault in one view from blanking the window. */
export class ErrorBoundary extends Component<{ children: ReactNode }, { error: unknown }> {
  override state = { error: null };

  static getDerivedStateFromError(error: unknown) {
    return { error };
  }

  override componentDidCatch(error: unknown) {
    logError(error);
  }

  override render() {
    if (this.state.error === null) return this.props.children;
    return <FailedState error={this.state.error} onRetry={() => this.setState({ error: null })} />;
  }
}
