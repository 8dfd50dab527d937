import { useState } from 'react';
import { useEditing, useEditingState, type WantedEdit } from '#renderer/state/use-editing.ts';
import {
  Button,
  Checkbox,
  Dialog,
  DialogButtons,
  NumberField,
  useText,
} from '#renderer/ui/index.ts';
import { isEdited, isGrownOnAllRows, type GrownTree } from '#shared/model/grown-tree.ts';
import styles from './editing.module.css';

const VALIDATION_SHARE = 0.25;
const TEST_SHARE = 0.15;
const SHARE = { minValue: 0.05, step: 0.01, formatOptions: { style: 'percent' } } as const;

const close = () => useEditingState.setState({ offer: null });

export function SetAsideDialog({ grown, wanted }: { grown: GrownTree; wanted: WantedEdit | null }) {
  const words = useText().editor.setAside;
  const { apply, setAside } = useEditing(grown);
  const [validationShare, setValidationShare] = useState(VALIDATION_SHARE);
  const [testShare, setTestShare] = useState(0);
  return (
    <Dialog title={wanted ? words.offer : words.title} onClose={close}>
      <p>
        {isGrownOnAllRows(grown) && `${words.why} `}
        {words.what} {isEdited(grown) && words.losesEdits}
      </p>
      <div className={styles.shares}>
        <NumberField
          {...SHARE}
          label={words.validationShare}
          hint={words.validationHint}
          maxValue={0.5}
          value={validationShare}
          onChange={(share = VALIDATION_SHARE) => setValidationShare(share)}
        />
        <Checkbox
          isSelected={testShare > 0}
          onChange={(isOn) => setTestShare(isOn ? TEST_SHARE : 0)}
        >
          {words.sealTest}
        </Checkbox>
        {testShare > 0 && (
          <NumberField
            {...SHARE}
            label={words.testShare}
            hint={words.testHint}
            maxValue={0.4}
            value={testShare}
            onChange={(share = 0) => setTestShare(share)}
          />
        )}
      </div>
      <DialogButtons>
        {wanted && (
          <Button slot="close" onPress={() => apply(wanted)}>
            {words.decline}
          </Button>
        )}
        <Button
          variant="primary"
          slot="close"
          autoFocus
          onPress={() => void setAside({ validationShare, testShare }, wanted)}
        >
          {words.accept}
        </Button>
      </DialogButtons>
    </Dialog>
  );
}
