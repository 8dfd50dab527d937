import { navigate } from '#renderer/state/navigation.ts';
import { Button, Notice } from '#renderer/ui/index.ts';
import { useText } from '#renderer/ui/text.ts';
import { Calculator } from './calculator.tsx';
import styles from './impurity.module.css';

/** The Impurity tab while there is no tree. */
export function CalculatorPage() {
  const { teaching: words } = useText();
  const grow = (
    <Button variant="link" onPress={() => navigate.toView('tree')}>
      {words.growTree}
    </Button>
  );
  return (
    <div className={styles.page}>
      <Notice tone="info" action={grow}>
        {words.withTree}
      </Notice>
      <Calculator />
    </div>
  );
}
