import { useState } from 'react';
import { Form } from 'react-aria-components';
import {
  DATE_ORDERS,
  DECIMAL_MARKS,
  DEFAULT_MISSING,
  DELIMITERS,
  type ReadingOptions,
} from '#shared/model/reading.ts';
import { useText } from '../../app/text.ts';
import { Button, Checkbox, DialogButtons, NumberField, Select, TextField } from '../../ui/index.ts';
import styles from './import.module.css';

interface ReadingFormProps {
  reading: ReadingOptions;
  onChange: (reading: ReadingOptions) => void;
  onSubmit: () => void;
}

export function ReadingForm({ reading, onChange, onSubmit }: ReadingFormProps) {
  const words = useText().data.reading;
  const [markers, setMarkers] = useState((reading.missing ?? DEFAULT_MISSING).join(', '));
  const change = (changes: ReadingOptions) => onChange({ ...reading, ...changes });
  return (
    <Form
      className={styles.form}
      onSubmit={(event) => {
        event.preventDefault();
        onSubmit();
      }}
    >
      <div className={styles.pairs}>
        <Select
          label={words.encoding}
          options={Object.entries(words.encodings).map(([value, label]) => ({ value, label }))}
          value={reading.encoding ?? 'utf-8'}
          onChange={(encoding) => change({ encoding })}
        />
        <Choice
          label={words.delimiter}
          values={[...DELIMITERS, ' ']}
          nameOf={words.delimiterName}
          value={reading.delimiter}
          onChange={(delimiter) => change({ delimiter })}
        />
        <Choice
          label={words.header}
          values={[true, false]}
          nameOf={(header) => words.headers[`${header}`]}
          value={reading.header}
          onChange={(header) => change({ header })}
        />
        <NumberField
          label={words.skip}
          placeholder={words.automatic}
          minValue={0}
          step={1}
          value={reading.skip}
          onChange={(skip) => change({ skip })}
        />
        <Choice
          label={words.decimal}
          values={DECIMAL_MARKS}
          nameOf={(mark) => words.decimals[mark]}
          value={reading.decimal}
          onChange={(decimal) => change({ decimal })}
        />
        <Choice
          label={words.dateOrder}
          values={DATE_ORDERS}
          nameOf={(order) => words.dateOrders[order]}
          value={reading.dateOrder}
          onChange={(dateOrder) => change({ dateOrder })}
        />
      </div>
      <TextField
        label={words.missing}
        value={markers}
        onChange={(typed) => {
          setMarkers(typed);
          change({ missing: typed.split(',').map((marker) => marker.trim()) });
        }}
      />
      <Checkbox
        isSelected={reading.keepCase ?? false}
        onChange={(keepCase) => change({ keepCase })}
      >
        {words.keepCase}
      </Checkbox>
      <DialogButtons>
        <Button variant="primary" type="submit">
          {words.submit}
        </Button>
      </DialogButtons>
    </Form>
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
  const { automatic } = useText().data.reading;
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
