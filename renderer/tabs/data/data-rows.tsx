import { Network } from 'lucide-react';
import { useCallback, useMemo } from 'react';
import { columnOptions } from '#renderer/parts/column-options.ts';
import { AddFilter, FilterChips } from '#renderer/parts/filters/filter-list.tsx';
import { againstTree } from '#renderer/parts/rows/against-tree.ts';
import { DataGrid } from '#renderer/parts/rows/data-grid.tsx';
import type { Against } from '#renderer/parts/rows/target-profile.tsx';
import { useRows } from '#renderer/parts/rows/use-rows.ts';
import { showPathOfRow } from '#renderer/state/use-case.ts';
import { useCurrentTree } from '#renderer/state/use-current-tree.ts';
import { changeChoices, useDataChoices } from '#renderer/state/use-data-choices.ts';
import { useGrowTree } from '#renderer/state/use-grow-tree.ts';
import { Button, Chip, ComboBox, InTurn } from '#renderer/ui/index.ts';
import { useText } from '#renderer/ui/text.ts';
import type { Dataset } from '#shared/model/dataset.ts';
import type { GrownTree } from '#shared/model/grown-tree.ts';
import type { RowSource, Sort } from '#shared/model/rows.ts';
import type { Filter } from '#shared/model/steps.ts';
import { ColumnActions } from './column-actions.tsx';
import styles from './data-view.module.css';

/** No column has a blank name. */
const NO_TARGET = ' ';

/** The grid, under its filters, its order and the target that it is profiled against. */
export function DataRows({ dataset }: { dataset: Dataset }) {
  const { id } = dataset;
  const { steps } = useText();
  const { grow } = useGrowTree();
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
      { value: NO_TARGET, label: text.steps.noTarget },
      ...columnOptions(text, dataset.columns),
    ],
    [text, dataset],
  );
  const pick = (name: string) => {
    const column = name === NO_TARGET ? null : name;
    changeChoices(dataset.id, { against: name === treeTarget ? undefined : column });
  };
  return (
    <ComboBox
      label={text.steps.against}
      labelPlacement="beside"
      options={options}
      value={against?.request.target ?? NO_TARGET}
      onChange={pick}
    />
  );
}

function againstOf(picked: string | null | undefined, tree: GrownTree | null): Against | undefined {
  const target = picked === undefined ? tree?.settings.target : picked;
  if (!target) return undefined;
  return target === tree?.settings.target ? againstTree(tree) : { request: { target } };
}
