import {
  useEffect,
  useId,
  useMemo,
  useRef,
  useState,
  type KeyboardEvent,
  type ReactNode,
} from 'react';
import { useText } from '#renderer/ui/index.ts';
import { FORMULA_FUNCTIONS } from '#shared/formula/functions.ts';
import type { ColumnProfile } from '#shared/model/dataset.ts';
import { matching, spellingOf, wordAt, type Suggestion } from './completion.ts';
import styles from './formula.module.css';

const MOST_COLUMNS_LISTED = 200;
const OPERATOR_WORDS = new Set(['and', 'or', 'not']);

export interface Mistake {
  message: string;
  at?: number;
  length?: number;
  /** Typing on may cure it. */
  isUnfinished: boolean;
}

interface FormulaBoxProps {
  columns: ColumnProfile[];
  formula: string;
  onChange: (formula: string) => void;
  mistake?: Mistake;
  /** Stands beside the list of names. */
  children: ReactNode;
}

/** A formula, over the names that it can use. Typing narrows them, and Tab or Enter takes one. */
export function FormulaBox({ columns, formula, onChange, children, ...props }: FormulaBoxProps) {
  const { preparing, data } = useText();
  const words = preparing.formula;
  const id = useId();
  const box = useRef<HTMLTextAreaElement>(null);
  const [caret, setCaret] = useState(formula.length);
  /** Only typing or an arrow key opens the list, so that Tab can still leave the box. */
  const [active, setActive] = useState<number>();
  const types = useMemo(() => new Map(columns.map(({ name, type }) => [name, type])), [columns]);
  const all: Suggestion[] = [
    ...columns.map(({ name }) => ({ kind: 'column', name }) as const),
    ...FORMULA_FUNCTIONS.map(({ name }) => ({ kind: 'function', name }) as const),
  ];
  const isWhole = (name: string) => types.has(name) || OPERATOR_WORDS.has(name.toLowerCase());
  const word = active === undefined ? undefined : wordAt(formula, caret);
  const listed = matching(all, word).filter(
    ({ kind }, at) => kind === 'function' || at < MOST_COLUMNS_LISTED,
  );
  const chosen = active === undefined ? undefined : listed.at(active);
  // A name that is half typed is no mistake yet.
  const mistake = chosen && word ? undefined : props.mistake;

  useEffect(() => {
    box.current?.focus();
    box.current?.setSelectionRange(box.current.value.length, box.current.value.length);
  }, []);
  useEffect(() => {
    document.getElementById(`${id}-${active}`)?.scrollIntoView({ block: 'nearest' });
  }, [id, active]);

  function take(suggestion: Suggestion): void {
    box.current?.focus();
    if (word) box.current?.setSelectionRange(word.from, word.to);
    // Nothing else in a page adds to a field's own history.
    document.execCommand('insertText', false, spellingOf(suggestion));
    setActive(undefined);
  }

  function type({ value, selectionStart }: HTMLTextAreaElement): void {
    const begun = wordAt(value, selectionStart);
    // Spreadsheets teach people to begin with an equals sign.
    onChange(value.replaceAll('\n', ' ').replace(/^=/, ''));
    setCaret(selectionStart);
    setActive(begun && (begun.isBracketed || !isWhole(begun.typed)) ? 0 : undefined);
  }

  function onKeyDown(event: KeyboardEvent<HTMLTextAreaElement>): void {
    const { key, shiftKey } = event;
    if (event.nativeEvent.isComposing) return;
    const move = { ArrowDown: 1, ArrowUp: -1 }[key];
    if (move)
      setActive(((active ?? Math.min(0, -move)) + move + listed.length) % listed.length || 0);
    else if (chosen && (key === 'Enter' || (key === 'Tab' && !shiftKey))) take(chosen);
    else if (chosen && key === 'Escape') setActive(undefined);
    else if (key === 'Enter') event.currentTarget.form?.requestSubmit();
    else return;
    event.preventDefault();
    event.stopPropagation();
  }

  return (
    <div className={styles.editor}>
      <label htmlFor={id}>{words.label}</label>
      <div className={styles.box}>
        <Underline formula={formula} mistake={mistake} />
        <textarea
          ref={box}
          id={id}
          rows={1}
          spellCheck={false}
          placeholder={words.placeholder}
          value={formula}
          role="combobox"
          aria-expanded
          aria-autocomplete="list"
          aria-controls={`${id}-names`}
          aria-activedescendant={chosen && `${id}-${active}`}
          aria-invalid={mistake !== undefined}
          aria-describedby={`${id}-help`}
          onChange={(event) => type(event.currentTarget)}
          onSelect={({ currentTarget: { selectionStart } }) => {
            if (selectionStart !== caret) setActive(undefined);
            setCaret(selectionStart);
          }}
          onBlur={() => setActive(undefined)}
          onKeyDown={onKeyDown}
        />
      </div>
      <p
        id={`${id}-help`}
        aria-live="polite"
        className={styles.help}
        data-invalid={mistake?.isUnfinished === false || undefined}
      >
        {mistake?.message ?? (chosen ? words.completeHint : words.hint)}
      </p>
      <div className={styles.panes}>
        <div
          id={`${id}-names`}
          role="listbox"
          tabIndex={-1}
          aria-label={words.names}
          className={styles.names}
        >
          {listed.map((each, at) => {
            const [label, detail] =
              each.kind === 'column'
                ? [each.name, data.types[types.get(each.name)!]]
                : words.functions[each.name];
            return (
              <div
                key={`${each.kind} ${each.name}`}
                id={`${id}-${at}`}
                role="option"
                aria-selected={each === chosen}
                title={`${label}: ${detail}`}
                onMouseDown={(event) => {
                  event.preventDefault();
                  take(each);
                }}
              >
                <span>{label}</span>
                <small>{detail}</small>
              </div>
            );
          })}
        </div>
        {children}
      </div>
    </div>
  );
}

/** Lies behind the formula, letter for letter. */
function Underline({ formula, mistake }: { formula: string; mistake?: Mistake }) {
  const { at, length = 1 } = mistake ?? {};
  if (at === undefined || length === 0) return <div aria-hidden>{formula}</div>;
  const end = at + length;
  return (
    <div aria-hidden>
      {formula.slice(0, at)}
      <mark>{formula.slice(at, end)}</mark>
      {formula.slice(end)}
    </div>
  );
}
