import { Notice } from '#renderer/ui/index.ts';
import { useText } from '#renderer/ui/text.ts';
import type { Report, Rerun } from '#shared/model/report.ts';
import { SheetTable } from '#shared/report/sheet-table.tsx';
import { compareFigures, compareMethods } from './comparison.ts';

export function RerunResult({ saved, rerun }: { saved: Report; rerun: Rerun }) {
  const text = useText();
  const words = text.reports.rerun;
  const { fresh, hasSameScores, hasSameTree, isReadAlike } = rerun;
  const how = words.how[saved.editing ? 'rescored' : saved.model ? 'regrown' : 'columns'];
  const method = how(fresh.data.name);
  if (hasSameScores && hasSameTree) return <Notice tone="info">{`${words.same} ${method}`}</Notice>;

  const findings = [
    hasSameScores ? words.onlyTree : words.differs,
    method,
    !hasSameScores && !hasSameTree && words.otherTree,
    isReadAlike ? words.readAlike : words.readOtherwise,
  ];
  const sheets = [
    compareFigures(text, [saved, fresh], [words.saved, words.now], true),
    compareMethods(text, [saved, fresh], [words.saved, words.now]),
  ].filter(({ rows }) => rows.length > 0);
  return (
    <>
      <Notice>{findings.filter(Boolean).join(' ')}</Notice>
      {sheets.length > 0 && (
        <div className="scoring report">
          {sheets.map((sheet) => (
            <SheetTable key={sheet.title} sheet={sheet} />
          ))}
        </div>
      )}
    </>
  );
}
