import { Button } from 'react-aria-components';
import { Loaded } from '#renderer/parts/loaded.tsx';
import type { Choosing } from '#renderer/parts/reading/reading-notes.tsx';
import styles from '#renderer/parts/reading/reading.module.css';
import { useCall } from '#renderer/state/use-call.ts';
import type { ImportOrder } from '#renderer/state/use-import.ts';
import { Notice } from '#renderer/ui/index.ts';
import { useText } from '#renderer/ui/text.ts';

interface EncodingOffersProps extends Pick<Choosing, 'onChange'> {
  order: ImportOrder;
  /** The encoding that the bytes are known not to be in. */
  failed: string;
}

export function EncodingOffers({ order: { origin }, failed, onChange }: EncodingOffersProps) {
  const words = useText().importing.encodings;
  const offers = useCall('imports.encodings', { origin });
  return (
    <div className={styles.result}>
      <Notice tone="error">{words.ask(failed)}</Notice>
      <Loaded call={offers}>
        {(all) => (
          <div className={styles.offers}>
            {all.map(({ encoding, lines }) => {
              const isReadable = lines.length > 0 && encoding !== failed;
              return (
                <Button
                  key={encoding}
                  className={styles.offer}
                  isDisabled={!isReadable}
                  onPress={() => onChange({ encoding })}
                >
                  <strong>{words.names[encoding]}</strong>
                  <span className={styles.lines}>
                    {isReadable ? lines.join('\n') : words.unreadable}
                  </span>
                </Button>
              );
            })}
          </div>
        )}
      </Loaded>
    </div>
  );
}
