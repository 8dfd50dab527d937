import { useMemo, useState } from 'react';
import { TreePreview } from '#renderer/parts/drawing/tree-preview.tsx';
import { Loaded } from '#renderer/parts/loaded.tsx';
import { useCommand } from '#renderer/state/commands.ts';
import { openModel, useOpenModel } from '#renderer/state/open-model.ts';
import { useAction } from '#renderer/state/use-action.ts';
import { useCall } from '#renderer/state/use-call.ts';
import { PredictFile } from '#renderer/tabs/evaluation/predicting/predict-file.tsx';
import styles from '#renderer/tabs/evaluation/predicting/predicting.module.css';
import { ScoreFile } from '#renderer/tabs/evaluation/predicting/score-file.tsx';
import { Button, Dialog, optionsOf, SegmentedControl } from '#renderer/ui/index.ts';
import { useText } from '#renderer/ui/text.ts';
import type { ChosenFile } from '#shared/contract/app.ts';
import type { Model } from '#shared/model/tree.ts';
import { leafCount } from '#shared/tree/nodes.ts';
import { ModelRules } from './model-rules.tsx';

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
