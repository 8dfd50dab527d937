import { useState } from 'react';
import { columnOptions } from '#renderer/parts/column-options.ts';
import { changeOrder } from '#renderer/state/settings-changes.ts';
import { useGrowTree } from '#renderer/state/use-grow-tree.ts';
import { Button, ComboBox, NumberField } from '#renderer/ui/index.ts';
import { useText } from '#renderer/ui/text.ts';
import { OrderDialog } from './order-dialog.tsx';
import orderStyles from './order.module.css';
import { Hint, type SettingProps } from './panel.tsx';
import styles from './settings.module.css';

const MOST_LEVELS_ORDERED = 200;

/** How the levels of the categories are treated: in an order, or pooled where rare. */
export function LevelControls({ dataset, settings, used }: SettingProps & { used: string[] }) {
  const text = useText();
  const words = text.settings.levels;
  const { regrow } = useGrowTree();
  const [edited, setEdited] = useState<string | null>(null);
  const { orders = [] } = settings;
  const inUse = new Set(used);
  const orderable = dataset.columns.filter(
    ({ name, type, distinct }) =>
      type === 'category' && inUse.has(name) && distinct > 1 && distinct <= MOST_LEVELS_ORDERED,
  );
  return (
    <>
      <h2 className={styles.heading}>{words.title}</h2>
      <ComboBox
        label={words.order}
        labelPlacement="above"
        placeholder={words.chooseCategory}
        options={columnOptions(text, orderable)}
        value={null}
        isDisabled={orderable.length === 0}
        onChange={setEdited}
      />
      <Hint>{orderable.length > 0 ? words.orderHint : words.noneToOrder(MOST_LEVELS_ORDERED)}</Hint>
      {orders.map((order) => (
        <div key={order.column} className={orderStyles.order}>
          <p>
            {text.terms.order(order)} {!inUse.has(order.column) && words.unused}
          </p>
          <div className={styles.links}>
            <Button
              variant="link"
              aria-label={words.editOf(order.column)}
              onPress={() => setEdited(order.column)}
            >
              {words.edit}
            </Button>
            <Button
              variant="link"
              aria-label={words.removeOf(order.column)}
              onPress={() => regrow(changeOrder(settings, order.column, null))}
            >
              {words.remove}
            </Button>
          </div>
        </div>
      ))}
      <NumberField
        label={words.poolBelow}
        placeholder={words.noPooling}
        minValue={2}
        step={1}
        value={settings.poolBelow}
        onChange={(poolBelow) => regrow({ poolBelow })}
      />
      <Hint>{words.poolHint}</Hint>
      {edited !== null && (
        <OrderDialog
          datasetId={dataset.id}
          column={edited}
          saved={orders.find(({ column }) => column === edited)?.levels}
          onApply={(levels) => regrow(changeOrder(settings, edited, levels))}
          onClose={() => setEdited(null)}
        />
      )}
    </>
  );
}
