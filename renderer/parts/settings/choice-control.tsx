import { optionsOf, SegmentedControl } from '#renderer/ui/index.ts';
import { useText } from '#renderer/ui/text.ts';
import { Hint } from './panel.tsx';

const AUTOMATIC = 'automatic';

interface ChoiceControlProps<Value extends string> {
  label: string;
  values: readonly Value[];
  names: Record<Value, string>;
  hints: Record<Value, string>;
  /** Unset where it is left to the engine. */
  given: Value | undefined;
  inUse: Value;
  /** Whether the engine may choose it, and whether cross-validation did. */
  isChoosable: boolean;
  wasChosen: boolean;
  onChange: (value: Value | undefined) => void;
}

/** A setting that can be handed to cross-validation. */
export function ChoiceControl<Value extends string>(props: ChoiceControlProps<Value>) {
  const { label, values, names, hints, given, inUse, isChoosable, wasChosen, onChange } = props;
  const words = useText().choices;
  const isAutomatic = isChoosable && given === undefined;
  const value = given ?? inUse;
  const options = optionsOf(values, names);
  const origin = (wasChosen ? words.wasChosen : words.mayBeChosen)(names[value]);
  return (
    <>
      <SegmentedControl<Value | typeof AUTOMATIC>
        label={label}
        labelPlacement="above"
        options={isChoosable ? [{ value: AUTOMATIC, label: words.automatic }, ...options] : options}
        value={isAutomatic ? AUTOMATIC : value}
        onChange={(next) => onChange(next === AUTOMATIC ? undefined : next)}
      />
      <Hint>{isAutomatic ? `${origin} ${hints[value]}` : hints[value]}</Hint>
    </>
  );
}
