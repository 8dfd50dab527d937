import { SlidersHorizontal, Network, Funnel } from 'lucide-react';
import { useCallback, useMemo } from 'react';
import { columnOptions, NO_COLUMN } from '#renderer/parts/column-options.ts';
import { FilterForm, AddFilter, FilterChips } from '#renderer/parts/filters/filters.tsx';
import { Loaded } from '#renderer/parts/loaded.tsx';
import { withoutFlags } from '#renderer/parts/reading/reading-notes.tsx';
import details from '#renderer/parts/rows/column-details.module.css';
import type { ActionsProps } from '#renderer/parts/rows/column-details.tsx';
import { DataGrid } from '#renderer/parts/rows/data-grid.tsx';
import { againstTree, type Against } from '#renderer/parts/rows/target-profile.tsx';
import { useRows } from '#renderer/parts/rows/use-cells.ts';
import { grow } from '#renderer/state/growth.ts';
import { useCurrentTree } from '#renderer/state/navigation.ts';
import { useCall } from '#renderer/state/use-call.ts';
import { showPathOfRow } from '#renderer/state/use-case.ts';
import { changeChoices, useDataChoices } from '#renderer/state/use-data-choices.ts';
import { useImport } from '#renderer/state/use-import.ts';
import {
  Button,
  Disclosure,
  Notice,
  useText,
  Chip,
  ComboBox,
  InTurn,
  Popover,
} from '#renderer/ui/index.ts';
import { wordWarning } from '#shared/i18n/notices.ts';
import type { Dataset } from '#shared/model/dataset.ts';
import type { GrownTree } from '#shared/model/grown-tree.ts';
import type { RowSource, Sort } from '#shared/model/rows.ts';
import type { Filter } from '#shared/model/steps.ts';
import type { Warning } from '#shared/model/warnings.ts';
import styles from './data-view.module.css';

const MOST_NOTES_UNFOLDED = 2;

export function DataView({ datasetId }: { datasetId: number }) {
  const dataset = useCall('datasets.get', { id: datasetId });
  return (
    <Loaded call={dataset}>
      {(loaded) => (
        <div key={loaded.id} className={styles.view}>
          <Source dataset={loaded} />
          <ReadingNotes warnings={loaded.warnings} />
          <DataRows dataset={loaded} />
        </div>
      )}
    </Loaded>
  );
}

function Source({ dataset }: { dataset: Dataset }) {
  const { data } = useText();
  const { changeReading } = useImport();
  const source = `${dataset.fileName} · ${dataset.credit ?? data.readAs(dataset)}`;
  return (
    <div className={styles.bar}>
      <strong>{data.shape(dataset.rows, dataset.columns.length)}</strong>
      <span className={styles.source} title={source}>
        {source}
      </span>
      <span className={styles.hint}>{data.growHint}</span>
      <Button icon={SlidersHorizontal} onPress={() => changeReading(dataset)}>
        {data.changeReading}
      </Button>
    </div>
  );
}

function ReadingNotes({ warnings }: { warnings: Warning[] }) {
  const text = useText();
  if (warnings.length === 0) return null;
  const notes = (
    <div className={styles.noteList}>
      {warnings.map((warning, index) => (
        <Notice key={index}>{withoutFlags(wordWarning(text, warning))}</Notice>
      ))}
    </div>
  );
  return (
    <div className={styles.notes}>
      {warnings.length > MOST_NOTES_UNFOLDED ? (
        <Disclosure title={text.data.notes(warnings.length)} defaultExpanded>
          {notes}
        </Disclosure>
      ) : (
        notes
      )}
    </div>
  );
}

/** The grid, under its filters, its order and the target that it is profiled against. */
function DataRows({ dataset }: { dataset: Dataset }) {
  const { id } = dataset;
  const { steps } = useText();
  const tree = useCurrentTree();
  const { where, sort, against: picked } = useDataChoices(id);
  const against = useMemo(() => againstOf(picked, tree), [picked, tree]);
  const source: RowSource = {
    sort,
    selection: where.length > 0 ? { kind: 'filtered', where } : undefined,
  };
  const rows = useRows(id, source);
  const onSort = useCallback((next?: Sort) => changeChoices(id, { sort: next }), [id]);
  const filters = { where, onChange: (next: Filter[]) => changeChoices(id, { where: next }) };
  const growOnRows = (target: string) =>
    grow(
      id,
      { ...(tree?.settings.target === target && tree.settings), target, where, retyped: undefined },
      'tree',
    );
  return (
    <>
      <div role="group" aria-label={steps.filters} className={styles.tools}>
        <div className={styles.chips}>
          <AddFilter dataset={dataset} {...filters} />
          <FilterChips {...filters} />
          {sort && (
            <Chip label={steps.sortedBy(sort.column, sort.descending)} onRemove={() => onSort()} />
          )}
          <span aria-live="polite" className={styles.count}>
            {rows.isPlaceholderData
              ? steps.working
              : source.selection && rows.data && steps.kept(rows.data.count, dataset.rows)}
          </span>
        </div>
        <AgainstPicker dataset={dataset} against={against} treeTarget={tree?.settings.target} />
        {source.selection && against && (
          <Button
            icon={Network}
            isDisabled={!rows.data?.count}
            onPress={() => growOnRows(against.request.target)}
          >
            {steps.growOnRows}
          </Button>
        )}
      </div>
      <InTurn>
        <DataGrid
          dataset={dataset}
          source={source}
          against={against}
          onSort={onSort}
          onShowPath={tree ? (row) => showPathOfRow(id, row) : undefined}
          Actions={ColumnActions}
        />
      </InTurn>
    </>
  );
}

function AgainstPicker(props: { dataset: Dataset; against?: Against; treeTarget?: string }) {
  const { dataset, against, treeTarget } = props;
  const text = useText();
  const options = useMemo(
    () => [
      { value: NO_COLUMN, label: text.steps.noTarget },
      ...columnOptions(text, dataset.columns),
    ],
    [text, dataset],
  );
  const pick = (name: string) => {
    const column = name === NO_COLUMN ? null : name;
    changeChoices(dataset.id, { against: name === treeTarget ? undefined : column });
  };
  return (
    <ComboBox
      label={text.steps.against}
      labelPlacement="beside"
      options={options}
      value={against?.request.target ?? NO_COLUMN}
      onChange={pick}
    />
  );
}

function againstOf(picked: string | null | undefined, tree: GrownTree | null): Against | undefined {
  const target = picked === undefined ? tree?.settings.target : picked;
  if (!target) return undefined;
  return target === tree?.settings.target ? againstTree(tree) : { request: { target } };
}

/** What the Data view offers in a column's details. */
function ColumnActions({ datasetId, column, close }: ActionsProps) {
  const { data, steps } = useText();
  const { where } = useDataChoices(datasetId);
  const predict = () => {
    close();
    grow(datasetId, { target: column.name, ...(where.length > 0 && { where }) }, 'tree');
  };
  return (
    <div className={details.actions}>
      <Popover
        trigger={<Button icon={Funnel}>{steps.filterColumn}</Button>}
        label={steps.addFilter}
      >
        <FilterForm
          datasetId={datasetId}
          column={column}
          onApply={(filter) => {
            close();
            changeChoices(datasetId, { where: [...where, filter] });
          }}
        />
      </Popover>
      <Button variant="primary" icon={Network} isDisabled={column.distinct === 0} onPress={predict}>
        {data.profile.predict}
      </Button>
    </div>
  );
}
