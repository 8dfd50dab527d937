import { Lock, Sparkles } from 'lucide-react';
import { useMemo, useState } from 'react';
import {
  Button,
  ComboBox,
  NumberField,
  optionsOf,
  SegmentedControl,
  Select,
  useText,
} from '#renderer/ui/index.ts';
import type { SearchOrder } from '#shared/contract/trees.ts';
import type { GrownTree } from '#shared/model/grown-tree.ts';
import {
  CLASS_OBJECTIVES,
  DEFAULT_BUDGET_SECONDS,
  DEFAULT_SEARCHED_LEAVES,
  LONGEST_BUDGET_SECONDS,
  MOST_SEARCHED_DEPTH,
  MOST_SEARCHED_LEAVES,
  type Objective,
} from '#shared/model/options.ts';
import { leafCount, rarestClass } from '#shared/tree/nodes.ts';
import styles from './search.module.css';
import { startSearch, type Search } from './use-search.ts';

const LIMITS = ['maxLeaves', 'maxDepth'] as const;
const RANGES = {
  maxLeaves: { minValue: 2, maxValue: MOST_SEARCHED_LEAVES },
  maxDepth: { minValue: 1, maxValue: MOST_SEARCHED_DEPTH },
};
const FEWEST_LEAVES_OFFERED = 4;
const DEPTH_OFFERED = 3;

function firstDraft(grown: GrownTree, last: SearchOrder = {}) {
  const { model, settings } = grown;
  const { labels } = model.target;
  const leaves = Math.max(FEWEST_LEAVES_OFFERED, leafCount(model.tree));
  const objective: Objective = labels ? (settings.objective ?? 'macro-f1') : 'squared-error';
  return {
    limit: LIMITS[last.maxDepth === undefined ? 0 : 1],
    maxLeaves: last.maxLeaves ?? Math.min(DEFAULT_SEARCHED_LEAVES, leaves),
    maxDepth: last.maxDepth ?? DEPTH_OFFERED,
    objective: last.objective ?? objective,
    positive: last.positive ?? settings.positive ?? labels?.[rarestClass(grown.model.tree)],
    budget: last.budget ?? DEFAULT_BUDGET_SECONDS,
  };
}

export function SearchForm({ grown, search }: { grown: GrownTree; search: Search | null }) {
  const { search: words, terms } = useText();
  const [draft, setDraft] = useState(() =>
    firstDraft(grown, search?.revision === grown.revision ? search.order : {}),
  );
  const change = (changes: Partial<typeof draft>) => setDraft((old) => ({ ...old, ...changes }));
  const { limit, objective, positive, budget } = draft;
  const { labels } = grown.model.target;
  const classes = useMemo(() => labels?.map((label) => ({ value: label, label })), [labels]);
  const objectives: readonly Objective[] = labels ? CLASS_OBJECTIVES : ['squared-error'];
  const isDisabled = search?.state === 'running';
  const locked = grown.editing?.locked.length ?? 0;
  const start = () =>
    void startSearch(grown, {
      [limit]: draft[limit],
      objective,
      budget,
      ...(objective === 'f1' && { positive }),
    });
  return (
    <div role="group" aria-label={words.form} className={styles.form}>
      <SegmentedControl
        label={words.limit}
        labelPlacement="above"
        options={optionsOf(LIMITS, words.limits)}
        value={limit}
        onChange={(value) => change({ limit: value })}
        isDisabled={isDisabled}
      />
      <div className={styles.number}>
        <NumberField
          {...RANGES[limit]}
          label={words.atMost}
          step={1}
          value={draft[limit]}
          onChange={(value) => change({ [limit]: value ?? draft[limit] })}
          isDisabled={isDisabled}
        />
      </div>
      <div className={styles.choice}>
        <Select
          label={words.objective}
          options={objectives.map((value) => ({
            value,
            label: value === 'f1' ? words.oneClass : terms.objective(value, positive),
          }))}
          value={objective}
          onChange={(value) => change({ objective: value })}
          isDisabled={isDisabled || !labels}
        />
      </div>
      {objective === 'f1' && classes && (
        <div className={styles.choice}>
          <ComboBox
            label={words.positive}
            options={classes}
            value={positive ?? null}
            onChange={(value) => change({ positive: value })}
            isDisabled={isDisabled}
          />
        </div>
      )}
      <div className={styles.number}>
        <NumberField
          label={words.budget}
          minValue={1}
          maxValue={LONGEST_BUDGET_SECONDS}
          step={1}
          value={budget}
          onChange={(value) => change({ budget: value ?? budget })}
          isDisabled={isDisabled}
        />
      </div>
      <Button
        variant={search?.state === 'done' ? 'plain' : 'primary'}
        icon={Sparkles}
        onPress={start}
        isDisabled={isDisabled}
      >
        {search?.state === 'done' ? words.again : words.start}
      </Button>
      {locked > 0 && (
        <p className={styles.locked}>
          <Lock aria-hidden /> {words.locked(locked)}
        </p>
      )}
    </div>
  );
}
