import { useMemo, useState } from 'react';
import { useCommand } from '#renderer/app/commands.ts';
import { useText } from '#renderer/app/text.ts';
import { useAction } from '#renderer/app/use-action.ts';
import { useCall } from '#renderer/app/use-call.ts';
import { Button, Dialog, Loaded, optionsOf, SegmentedControl } from '#renderer/ui/index.ts';
import type { ChosenFile } from '#shared/contract/app.ts';
import type { Model } from '#shared/model/tree.ts';
import { leafCount } from '#shared/tree/nodes.ts';
import { TreePreview } from '../tree/tree-preview.tsx';
import { ModelRules } from './model-rules.tsx';
import { openModel, useOpenModel } from './open-model.ts';
import { PredictFile } from './predict-file.tsx';
import styles from './predicting.module.css';
import { ScoreFile } from './score-file.tsx';

const PAGES = ['tree', 'rules', 'score', 'predict'] as const;

/** Mounted once. A model file has no dataset, so it is shown over the workspace and not kept in it. */
export function ModelHost() {
  const file = useOpenModel();
  const choosing = useAction('models.choose');
  useCommand('open-model', () => choosing.run({}, openModel));
  return file && <ModelDialog key={file.token} file={file} />;
}

function ModelDialog({ file }: { file: ChosenFile }) {
  const words = useText().predicting;
  const opened = useCall('models.open', { modelToken: file.token });
  return (
    <Dialog title={file.name} isLarge onClose={() => openModel(null)}>
      <Loaded call={opened}>
        {(model) => <ModelPages model={model} modelToken={file.token} />}
      </Loaded>
      <div className={styles.aside}>
        <Button slot="close">{words.close}</Button>
      </div>
    </Dialog>
  );
}

function ModelPages({ model, modelToken }: { model: Model; modelToken: string }) {
  const text = useText();
  const words = text.predicting;
  const [page, setPage] = useState<(typeof PAGES)[number]>('tree');
  const subject = useMemo(
    () => ({ predictor: { modelToken }, model, owner: modelToken, reading: {} }),
    [model, modelToken],
  );
  return (
    <div className={styles.model}>
      <div className={styles.bar}>
        <SegmentedControl
          label={text.app.showAs}
          options={optionsOf(PAGES, words.pages)}
          value={page}
          onChange={setPage}
        />
        <p className={styles.aside}>{words.model(model.target.name, leafCount(model.tree))}</p>
      </div>
      {page === 'tree' && (
        <div className={styles.page}>
          <TreePreview model={model} />
        </div>
      )}
      {page === 'rules' && <ModelRules model={model} />}
      {page === 'score' && <ScoreFile subject={subject} />}
      {page === 'predict' && <PredictFile subject={subject} />}
    </div>
  );
}
