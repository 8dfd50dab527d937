import { useMemo, useState } from 'react';
import { Loaded } from '#renderer/parts/loaded.tsx';
import { regrow } from '#renderer/state/growth.ts';
import { Button, ComboBox, Notice, useText } from '#renderer/ui/index.ts';
import { formatPercent } from '#shared/formatting/numbers.ts';
import { isGrownOnAllRows, type GrownTree } from '#shared/model/grown-tree.ts';
import { isWeighted } from '#shared/model/recipe.ts';
import { rarestClass } from '#shared/tree/nodes.ts';
import { Main, Tools, type SubViewProps } from '../frame/sub-view-frame.tsx';
import { useTotals } from '../frame/use-totals.ts';
import { type LeafOrder, LeafTable } from './leaf-table.tsx';
import styles from './leaves.module.css';

const HELD_OUT = 0.3;
const RISKIEST_FIRST: LeafOrder = { part: 'training', figure: 'share', descending: true };
const HIGHEST_FIRST: LeafOrder = { ...RISKIEST_FIRST, figure: 'mean' };

export function LeavesView(props: SubViewProps) {
  const { id, model } = props.grown;
  return <Leaves key={JSON.stringify([id, model.target])} {...props} />;
}

function Leaves({ grown, selected }: SubViewProps) {
  const { leaves: words } = useText();
  const { target, recipe } = grown.model;
  const { labels } = target;
  const [label, setLabel] = useState(() => rarestClass(grown.model.tree));
  const [order, setOrder] = useState(labels ? RISKIEST_FIRST : HIGHEST_FIRST);
  const totals = useTotals(grown, label);
  const options = useMemo(
    () => labels?.map((name, position) => ({ value: String(position), label: name })),
    [labels],
  );
  const notes = [
    labels ? words.classKey(labels[label]) : words.meanKey,
    isWeighted(recipe) && words.unweighted,
    grown.model.tree.sharesMissing && words.shared,
  ];
  return (
    <>
      <Tools>
        {options && (
          <ComboBox
            label={words.chosenClass}
            labelPlacement="beside"
            options={options}
            value={String(label)}
            onChange={(value) => setLabel(Number(value))}
          />
        )}
      </Tools>
      <Main>
        {isGrownOnAllRows(grown) && <NoUnseenRows grown={grown} />}
        <div className={styles.sheet}>
          <Loaded call={totals}>
            {(loaded) => (
              <LeafTable
                key={grown.revision}
                grown={grown}
                selected={selected}
                totals={loaded}
                order={
                  order.part === 'unseen' && !loaded.unseen ? { ...order, part: 'training' } : order
                }
                onOrder={setOrder}
              />
            )}
          </Loaded>
        </div>
        <p className={styles.key}>{notes.filter(Boolean).join(' ')}</p>
      </Main>
    </>
  );
}

function NoUnseenRows({ grown }: { grown: GrownTree }) {
  const { leaves: words } = useText();
  // Regrowing would undo the work on a tree that was shaped by hand.
  const offer = !grown.editing && (
    <Button
      variant="link"
      onPress={() => regrow({ validation: { kind: 'holdout', share: HELD_OUT } })}
    >
      {words.holdOut(formatPercent(HELD_OUT))}
    </Button>
  );
  return (
    <div className={styles.notice}>
      <Notice tone="info" action={offer}>
        {grown.validation ? words.crossValidated : words.trainingOnly}
      </Notice>
    </div>
  );
}
