import { useId, useMemo, useState } from 'react';
import { useText } from '#renderer/app/text.ts';
import { Card, optionsOf, SegmentedControl, Swatch } from '#renderer/ui/index.ts';
import type { SearchResult } from '#shared/model/search.ts';
import { DIFFERENCES, differencesFrom } from '#shared/tree/differences.ts';
import { leafCount, treeDepth } from '#shared/tree/nodes.ts';
import { showsWeights } from '#shared/tree/row-shares.ts';
import { shortfallNote } from '#shared/tree/shortfall.ts';
import { TreePreview } from '../tree/tree-preview.tsx';
import { DifferenceIcon, DifferingNodes } from './difference-mark.tsx';
import { COLOURS, KINDS } from './kinds.ts';
import { TreeOutline } from './tree-outline.tsx';
import styles from './trees.module.css';

const FORMS = ['outline', 'drawing'] as const;
const TALLEST_DRAWING = 1000;

export function TreePair({ result }: { result: SearchResult }) {
  const text = useText();
  const { search: words, app, impurity } = text;
  const id = useId();
  const [form, setForm] = useState<(typeof FORMS)[number]>('outline');
  const differences = useMemo(
    () => ({
      greedy: differencesFrom(result.greedy.model, result.searched.model),
      searched: differencesFrom(result.searched.model, result.greedy.model),
    }),
    [result],
  );
  const met = new Set(KINDS.flatMap((kind) => [...differences[kind].values()]));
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
        {KINDS.map((kind) => {
          const { model } = result[kind];
          const shortfall = shortfallNote(text, model);
          return (
            <section key={kind} aria-labelledby={id + kind} className={styles.tree}>
              <header>
                <Swatch colour={COLOURS[kind]} />
                <h3 id={id + kind}>{words.kinds[kind]}</h3>
                {impurity.treeSize(leafCount(model.tree), treeDepth(model.tree))}
                {showsWeights(model.recipe) && ` · ${words.byWeight}`}
              </header>
              <div className={styles.picture}>
                <DifferingNodes value={differences[kind]}>
                  {form === 'outline' ? (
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
