import type { Messages } from '#shared/i18n/en/index.ts';
import type { Problem } from '#shared/model/problems.ts';
import {
  DATE_ORDERS,
  DECIMAL_MARKS,
  withType,
  type ReadingOptions,
} from '#shared/model/reading.ts';
import type { Warning } from '#shared/model/warnings.ts';

export interface Answer {
  label: string;
  changes: ReadingOptions;
}

/** The ways to settle a doubt or cure a fault. None, where the reading has already settled it. */
export function answersTo(
  { importing: { form, answers } }: Messages,
  { code, params }: Warning | Problem,
  { dateOrder, decimal, types, header }: ReadingOptions,
): Answer[] {
  switch (code) {
    case 'ambiguous-date':
    case 'date-order-needed':
      if (dateOrder) return [];
      return DATE_ORDERS.map((each) => ({
        label: form.dateOrders[each],
        changes: { dateOrder: each },
      }));
    case 'ambiguous-number':
      if (decimal) return [];
      return DECIMAL_MARKS.map((each) => ({
        label: form.decimals[each],
        changes: { decimal: each },
      }));
    case 'mixed-column':
    case 'kept-as-words': {
      const { column: name, type } = params;
      if (types?.some((column) => column.name === name)) return [];
      return [
        { label: answers.missing, changes: { types: withType(types, { name, type }) } },
        {
          label: answers.category,
          changes: { types: withType(types, { name, type: 'category' }) },
        },
      ];
    }
    case 'wrong-column-type': {
      const others = types?.filter(({ name }) => name !== params.column);
      return [{ label: answers.undoType, changes: { types: others } }];
    }
    case 'too-many-cells':
    case 'misplaced-quote':
    case 'unclosed-quote':
      return [{ label: answers.skipBadRows, changes: { skipBadRows: true } }];
    case 'no-data-rows':
      return header === false ? [] : [{ label: answers.noHeader, changes: { header: false } }];
    default:
      return [];
  }
}

/** Equal for warnings that one answer settles: the date order and the decimal mark are the file's. */
export function topicOf({ code, params }: Warning): string {
  if (code === 'mixed-column' || code === 'kept-as-words') return `strays/${params.column}`;
  if (code === 'ambiguous-date' || code === 'ambiguous-number') return code;
  return JSON.stringify([code, params]);
}

export function questionsAmong(
  text: Messages,
  warnings: Warning[],
  reading: ReadingOptions,
): Warning[] {
  return warnings.filter((warning) => answersTo(text, warning, reading).length > 0);
}
