import { Fragment, type ReactElement, type ReactNode } from 'react';
import { TreeSvg } from '../drawing/tree-svg.tsx';
import { formatCount, formatNumber, formatPercent, formatWeight } from '../formatting/numbers.ts';
import { formatClause } from '../formatting/rules.ts';
import { markWeighted } from '../formatting/sizes.ts';
import type { Messages } from '../i18n/en/index.ts';
import { isWeighted } from '../model/settings.ts';
import { ROOT, type Model } from '../model/tree.ts';
import { sum } from '../tree/impurity.ts';
import { isLeaf, predictionOf, tallyOf, treeDepth } from '../tree/nodes.ts';
import { ruleOf, type Clause } from '../tree/rules.ts';
import { FiguresTable } from './figures-table.tsx';
import { ReportSection } from './report-section.tsx';

const MOST_LEAVES_DRAWN = 9;
const MOST_RULES = 25;
const MOST_LEVELS = 12;

export function ReportTree({ text, model }: { text: Messages; model: Model }): ReactElement {
  const words = text.reports.tree;
  const { tree, target, recipe } = model;
  const leaves = [...tree.parent.keys()]
    .filter((node) => isLeaf(tree, node))
    .toSorted((a, b) => tree.rows[b] - tree.rows[a]);
  const listed = leaves.slice(0, MOST_RULES);
  const covered = sum(listed.map((leaf) => tree.rows[leaf])) / tree.rows[ROOT];
  return (
    <>
      <ReportSection
        title={words.title}
        aside={words.size(leaves.length, treeDepth(tree), tree.rows[ROOT])}
      >
        <div className="report-drawing">
          <TreeSvg model={model} text={text} mostLeaves={MOST_LEAVES_DRAWN} />
        </div>
        {isWeighted(recipe) && (
          <p className="footnote">{text.tree.weighted(text.terms.weighting(recipe))}</p>
        )}
      </ReportSection>
      <ReportSection title={words.rules} aside={words.rulesOrder}>
        <div className="report-rules">
          <FiguresTable
            label={words.rules}
            headings={[
              words.when,
              words.answer(target.name),
              words.rows,
              ...(isWeighted(recipe) ? [text.splits.weight] : []),
              markWeighted(text, recipe, target.labels ? words.right : words.spread),
            ]}
            rows={listed.map((leaf) => ruleCells(text, model, leaf))}
            wordColumns={target.labels ? 2 : 1}
          />
        </div>
        {listed.length < leaves.length && (
          <p className="footnote">{words.someRules(listed.length, leaves.length, covered)}</p>
        )}
      </ReportSection>
    </>
  );
}

function Rule({ text, clauses }: { text: Messages; clauses: Clause[] }): ReactNode {
  if (clauses.length === 0) return text.tree.allRows;
  return clauses.map((clause, index) => (
    <Fragment key={clause.column}>
      {index > 0 && <span className="footnote"> {text.tree.and} </span>}
      <span className="report-clause">{formatClause(text, clause, MOST_LEVELS)}</span>
    </Fragment>
  ));
}

function ruleCells(text: Messages, model: Model, leaf: number): ReactNode[] {
  const answer = predictionOf(model, leaf);
  const { rows, weight, classes, variance } = tallyOf(model.tree, leaf);
  const rule = <Rule text={text} clauses={ruleOf(model, leaf)} />;
  const size = [formatCount(rows), ...(isWeighted(model.recipe) ? [formatWeight(weight)] : [])];
  return typeof answer === 'string'
    ? [rule, answer, ...size, formatPercent(classes[model.tree.prediction[leaf]] / weight)]
    : [rule, formatNumber(answer), ...size, formatNumber(Math.sqrt(variance))];
}
