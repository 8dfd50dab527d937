import { useState } from 'react';
import { Loaded } from '#renderer/parts/loaded.tsx';
import { useCall } from '#renderer/state/use-call.ts';
import { Button, Dialog, DialogButtons } from '#renderer/ui/index.ts';
import { useText } from '#renderer/ui/text.ts';
import { guessOrder } from './guess-order.ts';
import { LevelList, type Level } from './level-list.tsx';
import { Hint } from './panel.tsx';
import styles from './settings.module.css';

interface OrderProps {
  /** The order in force, if any. */
  saved: string[] | undefined;
  onApply: (levels: string[]) => void;
}

interface OrderDialogProps extends OrderProps {
  datasetId: number;
  column: string;
  onClose: () => void;
}

export function OrderDialog({ datasetId, column, onClose, ...order }: OrderDialogProps) {
  const words = useText().settings.levels;
  const found = useCall('rows.levels', { id: datasetId, column, search: '' });
  return (
    <Dialog title={words.orderOf(column)} onClose={onClose}>
      <Loaded call={found}>{(levels) => <OrderForm found={levels} {...order} />}</Loaded>
    </Dialog>
  );
}

function OrderForm({ found, saved, onApply }: OrderProps & { found: Level[] }) {
  const words = useText().settings.levels;
  const rows = new Map(found.map((each) => [each.level, each.rows]));
  const guess = () => guessOrder([...rows.keys()]);
  const [order, setOrder] = useState(() => [...new Set([...(saved ?? []), ...guess()])]);
  return (
    <>
      <Hint>{saved ? words.moveHint : `${words.guessed} ${words.moveHint}`}</Hint>
      <LevelList
        levels={order.map((level) => ({ level, rows: rows.get(level) ?? 0 }))}
        onChange={setOrder}
      />
      <div className={styles.links}>
        <Button variant="link" onPress={() => setOrder(order.toReversed())}>
          {words.reverse}
        </Button>
        <Button variant="link" onPress={() => setOrder(guess())}>
          {words.guess}
        </Button>
      </div>
      <DialogButtons>
        <Button variant="primary" slot="close" onPress={() => onApply(order)}>
          {words.apply}
        </Button>
      </DialogButtons>
    </>
  );
}
