import { TableProperties } from 'lucide-react';
import { useState } from 'react';
import { navigate, useNavigation } from '#renderer/app/navigation.ts';
import { useText } from '#renderer/app/text.ts';
import { useCall } from '#renderer/app/use-call.ts';
import { EmptyState, Loaded, SegmentedControl } from '#renderer/ui/index.ts';
import type { Messages } from '#shared/i18n/en/index.ts';
import type { Evaluation } from '#shared/model/evaluation.ts';
import type { GrownTree } from '#shared/model/grown-tree.ts';
import { CurvesBoard } from '../curves/curves-board.tsx';
import { TypedMatrix } from '../curves/typed-matrix.tsx';
import { ColumnPickers } from './column-pickers.tsx';
import styles from './evaluation.module.css';
import { Scoreboard, type ScoreboardProps } from './scoreboard.tsx';
import { SUB_VIEWS } from './sub-views.ts';

const SUBJECTS = ['unseen', 'training', 'columns', 'typed'] as const;
type Subject = (typeof SUBJECTS)[number];

export function EvaluationView({
  datasetId,
  grown,
}: {
  datasetId: number;
  grown: GrownTree | null;
}) {
  const text = useText();
  const { evaluation: words, edits } = text;
  const [page, setPage] = useState('scores');
  const isSteered = grown?.validation?.on.kind === 'validation';
  const sources = {
    ...words.source,
    typed: text.curves.typed.source,
    ...(isSteered && { unseen: edits.validationRows }),
  };
  const pair = useNavigation((place) => place.scoredColumns);
  const scored = useCall(
    'scores.columns',
    { datasetId, actual: '', predicted: '', ...pair },
    { enabled: pair !== null },
  );
  const [wanted, setWanted] = useState<Subject>('unseen');
  const offered = SUBJECTS.filter(
    (each) =>
      each === 'columns' || each === 'typed' || (each === 'unseen' ? grown?.validation : grown),
  );
  const subject = pair ? 'columns' : (offered.find((each) => each === wanted) ?? offered[0]);
  const treeScores =
    grown && (subject === 'unseen' || subject === 'training')
      ? scoresOf(words, grown, subject)
      : null;
  const hasCurves = pair !== null && scored.data?.evaluation.curves !== undefined;
  const pages = SUB_VIEWS.filter(({ key }) => treeScores ?? (hasCurves && key === 'curves'));
  const Page = pages.find(({ key }) => key === page)?.Page;
  const pageSwitch = (
    <SegmentedControl
      label={text.app.showAs}
      options={[
        { value: 'scores', label: words.scores },
        ...pages.map(({ key, label }) => ({ value: key, label: label(text) })),
      ]}
      value={Page ? page : 'scores'}
      onChange={setPage}
    />
  );
  if (grown && treeScores && Page) {
    return (
      <div className={styles.view}>
        <div className={styles.bar}>{pageSwitch}</div>
        <Page datasetId={datasetId} grown={grown} />
      </div>
    );
  }

  return (
    <div className={styles.view}>
      <div className={styles.bar}>
        {pages.length > 0 && pageSwitch}
        <SegmentedControl
          label={words.source.label}
          labelPlacement="beside"
          options={offered.map((value) => ({ value, label: sources[value] }))}
          value={subject}
          onChange={(chosen) => {
            setWanted(chosen);
            navigate.toScoredColumns(null);
          }}
        />
        {subject === 'columns' && (
          <ColumnPickers key={datasetId} datasetId={datasetId} pair={pair} />
        )}
        {treeScores && <ScoredOn target={treeScores.target} evaluation={treeScores.evaluation} />}
        {pair && !Page && scored.data && (
          <ScoredOn target={pair.actual} evaluation={scored.data.evaluation} />
        )}
      </div>
      {pair && (
        <Loaded call={scored}>
          {(result) =>
            Page && result.evaluation.curves ? (
              <CurvesBoard
                evaluation={result.evaluation}
                curves={result.evaluation.curves}
                onPositive={(positive) => navigate.toScoredColumns({ ...pair, positive })}
              />
            ) : (
              <Scoreboard target={pair.actual} {...result} />
            )
          }
        </Loaded>
      )}
      {treeScores && <Scoreboard {...treeScores} />}
      {subject === 'typed' && <TypedMatrix />}
      {!pair && subject === 'columns' && (
        <EmptyState
          icon={TableProperties}
          title={words.empty.title}
          description={grown ? words.empty.withTree : words.empty.withoutTree}
        />
      )}
    </div>
  );
}

function ScoredOn({
  target,
  evaluation: { on, metrics },
}: {
  target: string;
  evaluation: Evaluation;
}) {
  const { evaluation: words, terms } = useText();
  const rows =
    on.kind === 'columns' ? terms.rows(metrics.rows) : terms.scoredRows(on, metrics.rows);
  return (
    <h2 className={styles.scoredOn}>
      <b>{target}</b> {words.scoredOn(rows)}
    </h2>
  );
}

function scoresOf(
  words: Messages['evaluation'],
  grown: GrownTree,
  rows: 'unseen' | 'training',
): ScoreboardProps {
  const { model, training, validation, warnings } = grown;
  const target = model.target.name;
  if (rows === 'unseen' && validation) return { target, warnings, evaluation: validation };
  const caution = validation ? words.trainingNote : words.untestedNote;
  return { target, warnings, evaluation: training, caution };
}
