import { Languages } from 'lucide-react';
import { useAppearance } from '#renderer/state/appearance.ts';
import { call } from '#renderer/state/ipc.ts';
import { useText } from '#renderer/ui/text.ts';
import { LANGUAGE_CHOICES, THEME_CHOICES } from '#shared/model/window.ts';
import { Button, Popover, SegmentedControl } from '../../ui/index.ts';
import styles from './sidebar.module.css';

export function AppearanceSwitch() {
  const words = useText().shell.appearance;
  const chosen = useAppearance();
  const trigger = (
    <Button variant="link" icon={Languages}>
      {words.title}
    </Button>
  );
  return (
    <div className={styles.appearance}>
      <Popover trigger={trigger} label={words.title} placement="top start">
        <div className={styles.choices}>
          <SegmentedControl
            label={words.language}
            labelPlacement="above"
            value={chosen.language}
            options={LANGUAGE_CHOICES.map((value) => ({ value, label: words.languages[value] }))}
            onChange={(language) => void call('window.choose', { language })}
          />
          <SegmentedControl
            label={words.theme}
            labelPlacement="above"
            value={chosen.theme}
            options={THEME_CHOICES.map((value) => ({ value, label: words.themes[value] }))}
            onChange={(theme) => void call('window.choose', { theme })}
          />
        </div>
      </Popover>
    </div>
  );
}
