import { Component, type ReactNode } from 'react';
import { FailedState } from '../../ui/index.ts';
import { logError } from '../faults.ts';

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
