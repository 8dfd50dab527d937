import { noSuchColumn } from '#main/engine/table/find-column.ts';
import type { Warning } from '#shared/i18n/notices.ts';
import { withType, type TypedColumn } from '#shared/model/reading.ts';
import type { Handler } from '../context.ts';
import { getDataset, type ColumnVersion, type Description } from '../datasets/get-dataset.ts';
import { bytesOf } from './bytes-of.ts';

/** A column is read from the source once for each type, and every version of it is kept. */
export const retypeColumn: Handler<'datasets.retype'> = async (request, context) => {
  const { id, column: name, type, dateOrder } = request;
  const { datasets } = context.workspace;
  const describe = (): Description => datasets.get<Description>(id).description;
  const known = versionsOf(describe(), name).find(({ profile }) => profile.type === type);
  if (known) {
    datasets.describe(id, showing(describe(), known));
    return getDataset(context, id);
  }
  const { reading } = describe();
  const { column, profile, warnings } = await context.run('readColumn', {
    from: await bytesOf(context, { datasetId: id }),
    // No other column's stated type may stand in the way of this one.
    reading: { ...reading, types: [{ name, type }], dateOrder: dateOrder ?? reading.dateOrder },
    name,
  });
  const position = await datasets.addColumn(id, column, context);
  const version = { position, profile, warnings: warnings.filter((each) => isAbout(each, name)) };
  datasets.describe(id, showing(describe(), version));
  return getDataset(context, id);
};

function versionsOf(
  { versions = [], columns, warnings }: Description,
  name: string,
): ColumnVersion[] {
  const kept = versions.filter(({ profile }) => profile.name === name);
  if (kept.length > 0) return kept;
  const names = columns.map((column) => column.name);
  const position = names.indexOf(name);
  if (position < 0) throw noSuchColumn(name, names);
  const own = warnings.filter((warning) => isAbout(warning, name));
  return [{ position, profile: columns[position], warnings: own }];
}

function showing(description: Description, version: ColumnVersion): Description {
  const { columns, warnings, reading, versions = [], retyped } = description;
  const { name, type }: TypedColumn = version.profile;
  const all = [...versions, ...versionsOf(description, name), version];
  return {
    ...description,
    columns: columns.map((column) => (column.name === name ? version.profile : column)),
    warnings: [...warnings.filter((warning) => !isAbout(warning, name)), ...version.warnings],
    reading: { ...reading, types: withType(reading.types, { name, type }) },
    retyped: withType(retyped, { name, type }),
    versions: [...new Map(all.map((each) => [each.position, each])).values()],
  };
}

function isAbout({ params }: Warning, name: string): boolean {
  return 'column' in params && params.column === name;
}
