import { ChevronFirst, ChevronLast, ChevronLeft, ChevronRight, Sprout } from 'lucide-react';
import { useCallback, useMemo, useState } from 'react';
import { EmptyState, IconButton } from '#renderer/ui/index.ts';
import { useText } from '#renderer/ui/text.ts';
import { growthOrder } from '#shared/drawing/growth-order.ts';
import { reveal, unfold, type Unfolding } from '#shared/drawing/unfolding.ts';
import type { GrownTree } from '#shared/model/grown-tree.ts';
import { Stage } from '../canvas/stage.tsx';
import { Main, Tools, type SubViewProps } from '../frame/sub-view-frame.tsx';
import { StepPanel } from './step-panel.tsx';
import styles from './steps.module.css';

const MOST_STEPS = 300;

export function StepsView({ grown }: SubViewProps) {
  const { teaching: words } = useText();
  const order = useMemo(() => growthOrder(grown.model.tree, MOST_STEPS), [grown]);
  if (order.length > 0) return <Steps key={grown.revision} grown={grown} order={order} />;
  return (
    <Main>
      <EmptyState icon={Sprout} title={words.noSplits} description={words.noSplitsHint} />
    </Main>
  );
}

function Steps({ grown, order }: { grown: GrownTree; order: number[] }) {
  const { teaching: words } = useText();
  const { tree } = grown.model;
  const [step, setStep] = useState(0);
  const last = order.length - 1;
  const unfoldFor = useCallback(
    () =>
      order
        .slice(0, step + 1)
        .reduce<Unfolding>((open, node) => unfold(tree, reveal(tree, open, node), node), new Map()),
    [tree, order, step],
  );
  // At either end a button stays enabled, or the keyboard's focus would be lost with it.
  const goTo = (next: number) => () => setStep(Math.max(0, Math.min(last, next)));
  return (
    <>
      <Tools>
        <div role="group" aria-label={words.steps} className={styles.stepper}>
          <IconButton icon={ChevronFirst} label={words.first} onPress={goTo(0)} />
          <IconButton icon={ChevronLeft} label={words.previous} onPress={goTo(step - 1)} />
          <output>{words.position(step + 1, order.length)}</output>
          <IconButton icon={ChevronRight} label={words.next} onPress={goTo(step + 1)} />
          <IconButton icon={ChevronLast} label={words.last} onPress={goTo(last)} />
        </div>
      </Tools>
      <Stage model={grown.model} lit={order[step]} unfoldFor={unfoldFor} />
      <StepPanel
        key={step}
        grown={grown}
        node={order[step]}
        note={
          order.length < MOST_STEPS ? words.order : `${words.order} ${words.onlyFirst(MOST_STEPS)}`
        }
      />
    </>
  );
}
