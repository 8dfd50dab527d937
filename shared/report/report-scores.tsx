import type { ReactElement } from 'react';
import { isClassification, type Evaluation } from '../model/evaluation.ts';
import { targetOf } from '../model/report.ts';
import { Arithmetic } from './arithmetic.tsx';
import { ClassTable } from './class-table.tsx';
import { ConfusionMatrix } from './confusion-matrix.tsx';
import { FiguresTable, SheetTable } from './figures-table.tsx';
import { MistakesTable } from './mistakes-table.tsx';
import { PredictionsSvg } from './predictions-svg.tsx';
import { predictionBands } from './predictions.ts';
import { ReportSection, type ReportProps } from './report-section.tsx';
import { ScoreCards, scoreCards } from './score-cards.tsx';
import { foldsSheet, otherScores, rowsScored } from './score-sheets.ts';
import { figuresOf, figureWorkings } from './workings.ts';

export function ReportScores({ text, report }: ReportProps): ReactElement {
  const words = text.evaluation;
  const { metrics } = report.evaluation;
  const rows = rowsScored(text, report.evaluation);
  const folds = foldsSheet(text, report.evaluation);
  const workings = figuresOf(metrics).flatMap((figure) => figureWorkings(words, metrics, figure));
  return (
    <>
      <ReportSection title={words.scores} aside={rows}>
        <ScoreCards text={text} metrics={metrics} />
        {otherScores(report).map((other) => (
          <OtherScores key={other.on.kind} text={text} evaluation={other} />
        ))}
        <div className="report-pair">
          <Arithmetic workings={workings} />
          {folds && (
            <div className="report-folds">
              <SheetTable sheet={folds} />
            </div>
          )}
        </div>
      </ReportSection>
      {isClassification(metrics) ? (
        <>
          <ReportSection title={words.matrix.title} aside={rows}>
            <div className="report-pair">
              <ConfusionMatrix text={text} metrics={metrics} />
              <MistakesTable text={text} metrics={metrics} />
            </div>
          </ReportSection>
          <ReportSection title={words.classes.title} aside={rows}>
            <ClassTable text={text} metrics={metrics} />
          </ReportSection>
        </>
      ) : (
        <ReportSection title={words.predictions.title} aside={rows}>
          <Predictions text={text} report={report} />
        </ReportSection>
      )}
    </>
  );
}

function OtherScores(props: Pick<ReportProps, 'text'> & { evaluation: Evaluation }): ReactElement {
  const { text } = props;
  const { on, metrics } = props.evaluation;
  const scores = scoreCards(text.evaluation, metrics).map(({ name, value }) => `${name} ${value}`);
  const words = on.kind === 'training' ? text.reports.trainingScores : text.reports.otherScores;
  return <p className="footnote">{words(text.terms.scoredRows(on, metrics.rows), scores)}</p>;
}

function Predictions({ text, report }: ReportProps): ReactElement {
  const words = text.evaluation.predictions;
  const { points, metrics } = report.evaluation;
  return (
    <>
      <div className="report-pair">
        <PredictionsSvg text={text} target={targetOf(report)} points={points} />
        <FiguresTable label={words.title} headings={words.bands} rows={predictionBands(points)} />
      </div>
      <p className="footnote">{words.caption(points.length, metrics.rows)}</p>
    </>
  );
}
