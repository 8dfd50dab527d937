import { useState } from 'react';
import {
  Checkbox,
  NumberField,
  optionsOf,
  Select,
  TextField,
  useText,
} from '#renderer/ui/index.ts';
import { OTHER_ENCODINGS, type ImportPreview } from '#shared/model/dataset.ts';
import { DATE_ORDERS, DECIMAL_MARKS, DEFAULT_MISSING, DELIMITERS } from '#shared/model/reading.ts';
import type { Choosing } from './reading-notes.tsx';
import styles from './reading.module.css';

/** Not a bare comma, which may be a marker's decimal mark. */
const BETWEEN_MARKERS = /,(?!\d)/;

/** Each field shows what the user chose, or else what was found in the file. */
export function ReadingForm({
  reading,
  preview,
  onChange,
}: Choosing & { preview?: ImportPreview }) {
  const { importing, data } = useText();
  const words = importing.form;
  const found = preview?.reading;
  const sheets = preview?.sheets ?? [];
  const format = preview?.format ?? 'delimited';
  const encoding = reading.encoding ?? found?.encoding ?? 'utf-8';
  const encodings = optionsOf<string>(['utf-8', ...OTHER_ENCODINGS], importing.encodings.names);
  // A file may name an encoding that is not among those offered.
  if (!encodings.some(({ value }) => value === encoding)) {
    encodings.push({ value: encoding, label: encoding.toUpperCase() });
  }
  // Orange's header is no plain count of rows: choosing one reads the file as plain text.
  const hasHeader = format === 'orange' ? undefined : (reading.header ?? found?.header);
  const headerRows =
    hasHeader === undefined
      ? undefined
      : hasHeader
        ? (reading.headerRows ?? found?.headerRows ?? 1)
        : 0;
  const { keepRows = [] } = reading;
  const [markers, setMarkers] = useState<string>();
  return (
    <div className={styles.form}>
      {sheets.length > 0 && (
        <Select
          label={words.sheet}
          options={sheets.map((sheet) => ({ value: sheet, label: sheet }))}
          value={reading.sheet ?? found?.sheet ?? null}
          onChange={(sheet) => onChange({ sheet })}
        />
      )}
      {format !== 'xlsx' && format !== 'parquet' && (
        <Select<string>
          label={words.encoding}
          options={encodings}
          value={encoding}
          onChange={(chosen) => onChange({ encoding: chosen })}
        />
      )}
      {format === 'delimited' && (
        <Choice
          label={words.delimiter}
          values={[...new Set([...DELIMITERS, ' ', found?.delimiter ?? ','])]}
          nameOf={data.delimiter}
          value={reading.delimiter ?? found?.delimiter}
          onChange={(delimiter) => onChange({ delimiter })}
        />
      )}
      {['delimited', 'xlsx', 'orange'].includes(format) && (
        <div className={styles.pair}>
          <Choice
            label={words.header}
            values={[...new Set([1, 2, 3, headerRows ?? 0, 0])]}
            nameOf={words.headers}
            value={headerRows}
            onChange={(rows) =>
              onChange({
                header: rows === undefined ? undefined : rows > 0,
                headerRows: rows || undefined,
              })
            }
          />
          <NumberField
            label={words.skip}
            minValue={0}
            step={1}
            value={reading.skip ?? found?.skip}
            onChange={(skip) => onChange({ skip })}
          />
        </div>
      )}
      <Choice
        label={words.decimal}
        values={DECIMAL_MARKS}
        nameOf={(mark) => words.decimals[mark]}
        value={reading.decimal}
        onChange={(decimal) => onChange({ decimal })}
      />
      <Choice
        label={words.dateOrder}
        values={DATE_ORDERS}
        nameOf={(order) => words.dateOrders[order]}
        value={reading.dateOrder}
        onChange={(dateOrder) => onChange({ dateOrder })}
      />
      <TextField
        label={words.missing}
        hint={words.missingHint}
        value={markers ?? (reading.missing ?? found?.missing ?? DEFAULT_MISSING).join(', ')}
        onChange={(typed) => {
          setMarkers(typed);
          const missing = typed.split(BETWEEN_MARKERS).map((marker) => marker.trim());
          onChange({ missing: missing.filter(Boolean) });
        }}
      />
      <Checkbox
        isSelected={reading.keepCase ?? found?.keepCase ?? false}
        onChange={(keepCase) => onChange({ keepCase })}
      >
        {words.keepCase}
      </Checkbox>
      {format === 'delimited' && (
        <Checkbox
          isSelected={reading.skipBadRows ?? false}
          onChange={(skipBadRows) => onChange({ skipBadRows })}
        >
          {words.skipBadRows}
        </Checkbox>
      )}
      {keepRows.map((kind) => (
        <Checkbox
          key={kind}
          isSelected
          onChange={() => onChange({ keepRows: keepRows.filter((other) => other !== kind) })}
        >
          {words.keepRows[kind]}
        </Checkbox>
      ))}
    </div>
  );
}

interface ChoiceProps<Value> {
  label: string;
  values: readonly Value[];
  nameOf: (value: Value) => string;
  value: Value | undefined;
  onChange: (value: Value | undefined) => void;
}

/** One of the values, or undefined to let the file decide. */
function Choice<Value>({ label, values, nameOf, value, onChange }: ChoiceProps<Value>) {
  const { automatic } = useText().importing.form;
  const choices = [undefined, ...values];
  return (
    <Select
      label={label}
      options={choices.map((choice, index) => ({
        value: String(index),
        label: choice === undefined ? automatic : nameOf(choice),
      }))}
      value={String(choices.indexOf(value))}
      onChange={(index) => onChange(choices[Number(index)])}
    />
  );
}
