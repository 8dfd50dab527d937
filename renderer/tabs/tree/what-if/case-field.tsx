import { useMemo } from 'react';
import { readTypedDate, readTypedNumber } from '#renderer/parts/typed-values.ts';
import { ComboBox, TextField, useText } from '#renderer/ui/index.ts';
import { readClockTime } from '#shared/formatting/dates.ts';
import { type ColumnType, isNumericType } from '#shared/model/columns.ts';
import type { Feature } from '#shared/model/tree.ts';
import styles from './what-if.module.css';

/** More levels than this are typed, not picked. */
const MOST_LEVELS_LISTED = 2000;
const MISSING = 'missing';

interface CaseFieldProps {
  feature: Feature;
  typed: string;
  isInvalid: boolean;
  isOnPath: boolean;
  onChange: (typed: string) => void;
}

/** Undefined is missing, and NaN cannot be read. */
export function readValue(typed: string, type: ColumnType): number | string | undefined {
  if (typed.trim() === '') return undefined;
  if (type === 'number') return /^-?Infinity$/.test(typed) ? Number(typed) : readTypedNumber(typed);
  if (type === 'time') return readClockTime(typed);
  return type === 'date' ? readTypedDate(typed) : typed;
}

export function CaseField(props: CaseFieldProps) {
  const { feature, typed, isInvalid, isOnPath, onChange } = props;
  const { whatIf: words } = useText();
  const { name, type, levels } = feature;
  const isListed = levels.length > 0 && levels.length <= MOST_LEVELS_LISTED;
  return (
    <div
      className={styles.field}
      data-on-path={isOnPath}
      title={isOnPath ? words.onPath : undefined}
    >
      {isListed ? (
        <LevelField {...props} />
      ) : (
        <TextField
          label={name}
          placeholder={words.missing}
          hint={isInvalid ? words.expected[isNumericType(type) ? type : 'number'] : undefined}
          isInvalid={isInvalid}
          value={typed}
          onChange={onChange}
        />
      )}
    </div>
  );
}

function LevelField({ feature: { name, levels }, typed, onChange }: CaseFieldProps) {
  const { whatIf: words } = useText();
  const options = useMemo(
    () => [
      ...levels.map((label, code) => ({ value: String(code), label })),
      { value: MISSING, label: `(${words.missing})` },
    ],
    [levels, words],
  );
  return (
    <ComboBox
      label={name}
      options={options}
      value={typed === '' ? MISSING : String(levels.indexOf(typed))}
      placeholder={typed}
      onChange={(value) => onChange(value === MISSING ? '' : levels[Number(value)])}
    />
  );
}
