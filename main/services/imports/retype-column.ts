import type { CheckedRequestOf } from '#shared/contract/index.ts';
import { withType, type Reading } from '#shared/model/reading.ts';
import type { Context, Handler } from '../context.ts';
import {
  getDataset,
  isAbout,
  type ColumnVersion,
  type Description,
} from '../datasets/get-dataset.ts';
import { bytesOf } from './bytes-of.ts';

/** A column is read from the source once for each type, and every version of it is kept. */
export const retypeColumn: Handler<'datasets.retype'> = async (request, context) => {
  const { id, column: name, type } = request;
  const { datasets } = context.workspace;
  const { columns, reading, versions = [] } = datasets.get<Description>(id).description;
  const isKept = [...columns, ...versions.map(({ profile }) => profile)].some(
    (column) => column.name === name && column.type === type,
  );
  const added = isKept ? [] : [await addVersion(context, request, reading)];
  // Another column may have changed meanwhile.
  const latest = datasets.get<Description>(id).description;
  datasets.describe(id, {
    ...latest,
    retyped: withType(latest.retyped, { name, type }),
    versions: [...(latest.versions ?? []), ...added],
  } satisfies Description);
  return getDataset(context, id);
};

async function addVersion(
  context: Context,
  { id, column: name, type, dateOrder }: CheckedRequestOf<'datasets.retype'>,
  reading: Reading,
): Promise<ColumnVersion> {
  const { column, profile, warnings } = await context.run('readColumn', {
    from: await bytesOf(context, { datasetId: id }),
    reading: { ...reading, types: [{ name, type }], dateOrder: dateOrder ?? reading.dateOrder },
    name,
  });
  const position = await context.workspace.datasets.addColumn(id, column, context);
  return { position, profile, warnings: warnings.filter((warning) => isAbout(warning, name)) };
}
