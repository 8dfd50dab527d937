import { Network, Funnel } from 'lucide-react';
import { useCallback, useMemo } from 'react';
import { columnOptions, NO_COLUMN } from '#renderer/parts/column-options.ts';
import { FilterForm } from '#renderer/parts/filters/filter-form.tsx';
import { AddFilter, FilterChips } from '#renderer/parts/filters/filter-list.tsx';
import details from '#renderer/parts/rows/column-details.module.css';
import type { ActionsProps } from '#renderer/parts/rows/column-details.tsx';
import { DataGrid } from '#renderer/parts/rows/data-grid.tsx';
import { againstTree, type Against } from '#renderer/parts/rows/target-profile.tsx';
import { useRows } from '#renderer/parts/rows/use-cells.ts';
import { grow } from '#renderer/state/growth.ts';
import { useCurrentTree } from '#renderer/state/navigation.ts';
import { showPathOfRow } from '#renderer/state/use-case.ts';
import { changeChoices, useDataChoices } from '#renderer/state/use-data-choices.ts';
import { Button, Chip, ComboBox, InTurn, Popover, useText } from '#renderer/ui/index.ts';
import type { Dataset } from '#shared/model/dataset.ts';
import type { GrownTree } from '#shared/model/grown-tree.ts';
import type { RowSource, Sort } from '#shared/model/rows.ts';
import type { Filter } from '#shared/model/steps.ts';
import styles from './data-view.module.css';

/** The grid, under its filters, its order and the target that it is profiled against. */
export function DataRows({ dataset }: { dataset: Dataset }) {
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
