import type { Option } from '#renderer/ui/index.ts';
import type { Messages } from '#shared/i18n/en/index.ts';
import type { ColumnProfile } from '#shared/model/dataset.ts';

/** No column has a blank name. */
export const NO_COLUMN = ' ';

export function columnOptions(text: Messages, columns: readonly ColumnProfile[]): Option[] {
  return columns.map(({ name, type, distinct }) => ({
    value: name,
    label: name,
    detail: text.settings.columnDetail(type, distinct),
  }));
}
