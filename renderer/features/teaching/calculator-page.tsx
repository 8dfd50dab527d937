import { useText } from '#renderer/app/text.ts';
import { navigate } from '#renderer/app/navigation.ts';
import { Button, Notice } from '#renderer/ui/index.ts';
import styles from '../impurity/impurity.module.css';
import { Calculator } from './calculator.tsx';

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
