import { parquetSchema, type FileMetaData, type SchemaTree } from 'hyparquet';
import type { DecimalMark } from '#shared/model/reading.ts';
import { isDecimal, spellerFor, type Speller } from './parquet-values.ts';

const COMPOUND_TYPES = new Set<string | undefined>(['BSON', 'INTERVAL', 'GEOMETRY', 'GEOGRAPHY']);

export interface ParquetColumn {
  name: string;
  /** What the library knows the column by. */
  key: string;
  spell: Speller;
}

/**
 * Rewrites the metadata, so that the library can tell columns of one name apart, and hands over
 * decimals as their exact digits.
 */
export function claimColumns(
  metadata: FileMetaData,
  decimal: DecimalMark,
): { columns: ParquetColumn[]; nested: string[] } {
  const columns: ParquetColumn[] = [];
  const nested: string[] = [];
  const keyOfLeaf = parquetSchema(metadata).children.flatMap((field, index) => {
    const { element } = field;
    const key = `field${index}`;
    if (isCompound(field)) nested.push(element.name);
    else columns.push({ name: element.name, key, spell: spellerFor(element, decimal) });
    if (isDecimal(element)) element.converted_type = undefined;
    element.name = key;
    return Array.from({ length: leafCount(field) }, () => key);
  });
  for (const group of metadata.row_groups) {
    group.columns.forEach(({ meta_data }, leaf) => {
      if (meta_data) meta_data.path_in_schema[0] = keyOfLeaf[leaf];
    });
  }
  return { columns, nested };
}

function isCompound({ children, element }: SchemaTree): boolean {
  return (
    children.length > 0 ||
    element.repetition_type === 'REPEATED' ||
    COMPOUND_TYPES.has(element.logical_type?.type ?? element.converted_type)
  );
}

function leafCount({ children }: SchemaTree): number {
  return children.reduce((sum, child) => sum + leafCount(child), 0) || 1;
}
