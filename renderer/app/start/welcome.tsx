import { ClipboardPaste, FolderOpen, Grid2x2, Network, Scale } from 'lucide-react';
import { Button as AriaButton } from 'react-aria-components';
import { Loaded } from '#renderer/parts/loaded.tsx';
import { grow } from '#renderer/state/growth.ts';
import { navigate } from '#renderer/state/navigation.ts';
import { useAction } from '#renderer/state/use-action.ts';
import { useCall } from '#renderer/state/use-call.ts';
import { useImport } from '#renderer/state/use-import.ts';
import { Button, Section, useText } from '#renderer/ui/index.ts';
import type { Sample, SampleStart } from '#shared/model/dataset.ts';
import styles from './welcome.module.css';

const ICONS = { tree: Network, impurity: Scale, evaluation: Grid2x2 };

export function Welcome() {
  const {
    data: { welcome },
    importing,
  } = useText();
  const { chooseFile, paste } = useImport();
  const samples = useCall('samples.list', {});
  const opening = useAction('samples.open');

  function show({ datasetId, start }: { datasetId: number; start: SampleStart }): void {
    if ('settings' in start) return grow(datasetId, start.settings, start.view);
    navigate.toDataset(datasetId);
    navigate.toScoredColumns({ actual: start.actual, predicted: start.predicted });
  }

  return (
    <div className={styles.welcome}>
      <div className={styles.page}>
        <header className={styles.opening}>
          <h1>{welcome.title}</h1>
          <p className={styles.lead}>{welcome.lead}</p>
          <div className={styles.actions}>
            <Button variant="primary" icon={FolderOpen} onPress={chooseFile}>
              {importing.open}
            </Button>
            <Button icon={ClipboardPaste} onPress={paste}>
              {importing.paste}
            </Button>
            {welcome.dropHint}
          </div>
        </header>
        <Section title={welcome.samples}>
          <Loaded call={samples}>
            {(all) => (
              <div className={styles.samples}>
                {all.map((sample) => (
                  <SampleCard
                    key={sample.key}
                    sample={sample}
                    isDisabled={opening.isPending}
                    onOpen={() => opening.run({ key: sample.key }, show)}
                  />
                ))}
              </div>
            )}
          </Loaded>
        </Section>
      </div>
    </div>
  );
}

interface SampleCardProps {
  sample: Sample;
  isDisabled: boolean;
  onOpen: () => void;
}

function SampleCard({ sample: { key, start }, isDisabled, onOpen }: SampleCardProps) {
  const { samples, welcome } = useText().data;
  const { title, description, credit } = samples[key];
  const Icon = ICONS[start.view];
  return (
    <AriaButton className={styles.sample} isDisabled={isDisabled} onPress={onOpen}>
      <strong className={styles.title}>{title}</strong>
      <span className={styles.view}>
        <Icon aria-hidden />
        {welcome.opensOn[start.view]}
      </span>
      <span className={styles.description}>{description}</span>
      <span className={styles.credit}>{credit}</span>
    </AriaButton>
  );
}
