import { levelCount } from '#main/engine/data/dictionary.ts';
import { isNumeric, type Column, type Table } from '#main/engine/data/table.ts';
import { DEFAULT_MISSING, type Reading } from '#shared/model/reading.ts';
import type { Warning } from '#shared/model/warnings.ts';
import { InputError } from '#shared/problem.ts';
import type { ByteSource } from '../byte-source.ts';
import { MissingMarkers } from '../cells/missing-markers.ts';
import type { Records } from '../cells/records.ts';
import { chooseBuilder, TextBuilder } from '../columns/builders.ts';
import type { BuiltColumn, ColumnBuilder } from '../columns/column-rules.ts';
import { decodeLines } from './decode.ts';
import { detectLayout, readOpening, type Layout } from './detect-layout.ts';
import { planColumns, type ColumnPlan, type ReadRequest } from './plan-columns.ts';
import { scanFile, type Input, type ReadObservers } from './scan-file.ts';
import { refuseWidth, SizeGuard } from './size-guard.ts';

export interface ReadResult {
  table: Table;
  warnings: Warning[];
  reading: Reading;
  sha256: string;
}

export async function readDelimited(
  source: ByteSource,
  request: ReadRequest = {},
  observers: ReadObservers = {},
): Promise<ReadResult> {
  const { trainedTypes: _, ...options } = request;
  const { input, plans } = await planReading(source, request);
  const { layout, encoding, missing } = input;
  const scan: Scan = (builders, watchers) => fill(builders, input, watchers);

  const builders = plans.map(({ sample, rules }) => chooseBuilder(sample, rules));
  const { rows, warnings, sha256 } = await scan(builders, observers);
  if (rows === 0) throw new InputError('no-data-rows', {});
  const kept = (await finishColumns(builders, plans, scan, sha256))
    .map((built, index) => ({ ...built, ...plans[index] }))
    .filter(({ column, dropIfEmpty }) => !(dropIfEmpty && isEmpty(column)));

  const { delimiter, skip, header } = layout;
  return {
    table: { rows, columns: kept.map(({ column }) => column) },
    warnings: [
      ...layoutWarnings(layout, request),
      ...warnings,
      ...kept.flatMap((each) => [each.renaming ?? [], each.warnings].flat()),
    ],
    reading: { ...options, delimiter, skip, header, encoding, missing },
    sha256,
  };
}

type Builders = (ColumnBuilder | undefined)[];
type Scan = (builders: Builders, observers?: ReadObservers) => ReturnType<typeof fill>;

/** All that the file's opening decides. */
export async function planReading(
  source: ByteSource,
  request: ReadRequest,
): Promise<{ input: Input; plans: ColumnPlan[] }> {
  const { trainedTypes = [], encoding = 'utf-8', missing = DEFAULT_MISSING, skipBadRows } = request;
  const markers = new MissingMarkers(missing);
  const opening = await readOpening(decodeLines(source, encoding), request.skip);
  if (opening.trim() === '') throw new InputError('empty-file', {});
  const expected = trainedTypes.map(({ name }) => name);
  const layout = detectLayout(opening, request, markers, expected);
  refuseWidth(layout.width);
  const input = { source, encoding, missing, layout, skipBadRows };
  return { input, plans: planColumns(layout, request, markers) };
}

function fill(
  builders: Builders,
  input: Input,
  observers?: ReadObservers,
): ReturnType<typeof scanFile> {
  const guard = new SizeGuard(input.layout.width);
  function add(records: Records, shareRead: number): void {
    guard.admit(records.rows.length, shareRead);
    builders.forEach((builder, position) => builder?.add(records, position, guard.expectedRows));
  }
  return scanFile(input, add, observers);
}

/** Columns that only began as plain numbers take a second pass over the file, all in one. */
async function finishColumns(
  builders: ColumnBuilder[],
  plans: ColumnPlan[],
  scan: Scan,
  sha256: string,
): Promise<BuiltColumn[]> {
  const built = builders.splice(0).map((builder) => builder.finish());
  const retries = plans.map(({ rules }, index) =>
    built[index] ? undefined : new TextBuilder(rules),
  );
  if (retries.some(Boolean) && (await scan(retries)).sha256 !== sha256) {
    throw new InputError('file-changed', {});
  }
  return built.map((column, index) => column ?? retries[index]!.finish());
}

function isEmpty(column: Column): boolean {
  return !isNumeric(column) && levelCount(column.levels) === 0;
}

export function layoutWarnings({ title, skip, header }: Layout, request: ReadRequest): Warning[] {
  const warnings: Warning[] = [];
  if (title) warnings.push({ code: 'title-skipped', params: { lines: skip, text: title } });
  if (!header && request.header === undefined) warnings.push({ code: 'no-header', params: {} });
  return warnings;
}
