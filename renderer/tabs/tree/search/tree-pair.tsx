import { useId, useMemo, useState } from 'react';
import { DIFFERENCES, differencesFrom } from '#renderer/parts/drawing/differences.ts';
import { DifferenceIcon, DifferingNodes } from '#renderer/parts/drawing/marks.tsx';
import { TreePreview } from '#renderer/parts/drawing/tree-preview.tsx';
import { Card, optionsOf, SegmentedControl, Swatch } from '#renderer/ui/index.ts';
import { useText } from '#renderer/ui/text.ts';
import { MOST_SEARCHED_LEAVES } from '#shared/model/options.ts';
import { isWeighted } from '#shared/model/recipe.ts';
import type { Model } from '#shared/model/tree.ts';
import { leafCount, treeDepth } from '#shared/tree/nodes.ts';
import { shortfallNote } from '#shared/wording/shortfall.ts';
import { COLOURS } from './kinds.ts';
import { TreeOutline } from './tree-outline.tsx';
import styles from './trees.module.css';

const FORMS = ['outline', 'drawing'] as const;
const TALLEST_DRAWING = 1000;

const SIDES = ['open', 'searched'] as const;

export function TreePair({ open, searched }: { open: Model; searched: Model }) {
  const text = useText();
  const { search: words, app, impurity } = text;
  const id = useId();
  const [form, setForm] = useState<(typeof FORMS)[number]>('outline');
  const differences = useMemo(
    () => ({
      open: differencesFrom(open, searched),
      searched: differencesFrom(searched, open),
    }),
    [open, searched],
  );
  const met = new Set(SIDES.flatMap((kind) => [...differences[kind].values()]));
  const controls = (
    <>
      <ul aria-label={words.legend} className={styles.legend}>
        {DIFFERENCES.filter((difference) => met.has(difference)).map((difference) => (
          <li key={difference}>
            <DifferenceIcon difference={difference} /> {words.differences[difference]}
          </li>
        ))}
        {met.size === 0 && <li>{words.sameTrees}</li>}
      </ul>
      <SegmentedControl
        label={app.showAs}
        options={optionsOf(FORMS, words.forms)}
        value={form}
        onChange={setForm}
      />
    </>
  );
  return (
    <Card title={words.trees} actions={controls} className={styles.card}>
      <div className={styles.pair}>
        {SIDES.map((kind) => {
          const model = { open, searched }[kind];
          const shortfall = kind === 'searched' && shortfallNote(text, model);
          return (
            <section key={kind} aria-labelledby={id + kind} className={styles.tree}>
              <header>
                {kind === 'searched' && <Swatch colour={COLOURS[kind]} />}
                <h3 id={id + kind}>{words.kinds[kind]}</h3>
                {impurity.treeSize(leafCount(model.tree), treeDepth(model.tree))}
                {isWeighted(model.recipe) && ` · ${words.byWeight}`}
              </header>
              <div className={styles.picture}>
                <DifferingNodes value={differences[kind]}>
                  {/* Only a drawing folds a large tree. */}
                  {form === 'outline' && leafCount(model.tree) <= MOST_SEARCHED_LEAVES ? (
                    <TreeOutline model={model} />
                  ) : (
                    <TreePreview model={model} height={TALLEST_DRAWING} />
                  )}
                </DifferingNodes>
              </div>
              {shortfall && <p className={styles.note}>{shortfall}</p>}
            </section>
          );
        })}
      </div>
    </Card>
  );
}
