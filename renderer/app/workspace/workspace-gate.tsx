import { FileWarning } from 'lucide-react';
import { useEffect, type ReactNode } from 'react';
import { onAppEvent } from '#renderer/state/ipc.ts';
import { useAction } from '#renderer/state/use-action.ts';
import { useText, Button, EmptyState, toast } from '#renderer/ui/index.ts';
import type { WorkspaceState } from '#shared/contract/app.ts';
import { wordProblem } from '#shared/i18n/notices.ts';
import styles from './workspace.module.css';

/** Shows its children if the workspace is open, and otherwise why not, and the ways to carry on. */
export function WorkspaceGate({
  name,
  problem,
  children,
}: WorkspaceState & { children: ReactNode }) {
  const text = useText();
  const words = text.workspace;
  const ask = useAction('workspace.ask');
  useEffect(() => {
    document.title = words.windowTitle(name);
  }, [words, name]);
  useEffect(
    () =>
      onAppEvent((event) => {
        if (event.type === 'failed') toast(wordProblem(text, event.problem), 'error');
        if (event.type === 'copy-saved') toast(words.copySaved(event.fileName));
      }),
    [text, words],
  );
  if (!problem) return children;
  return (
    <main className={styles.unopened}>
      <EmptyState
        icon={FileWarning}
        title={words.unopened.title(name)}
        description={<span role="alert">{wordProblem(text, problem)}</span>}
      >
        <div className={styles.ends}>
          <Button variant="primary" onPress={() => ask.run({ to: 'choose' })}>
            {words.unopened.choose}
          </Button>
          <Button onPress={() => ask.run({ to: 'create' })}>{words.unopened.create}</Button>
          <Button onPress={() => ask.run({ to: 'retry' })}>{text.app.tryAgain}</Button>
        </div>
      </EmptyState>
    </main>
  );
}
