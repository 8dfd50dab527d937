import { ChevronRight } from 'lucide-react';
import type { ReactNode } from 'react';
import { Disclosure as AriaDisclosure, Button, DisclosurePanel } from 'react-aria-components';
import styles from './disclosure.module.css';

interface DisclosureProps {
  title: ReactNode;
  defaultExpanded?: boolean;
  children: ReactNode;
}

export function Disclosure({ title, defaultExpanded, children }: DisclosureProps) {
  return (
    <AriaDisclosure defaultExpanded={defaultExpanded}>
      {({ isExpanded }) => (
        <>
          <Button slot="trigger" className={styles.trigger}>
            <ChevronRight aria-hidden />
            {title}
          </Button>
          <DisclosurePanel>
            {isExpanded && <div className={styles.body}>{children}</div>}
          </DisclosurePanel>
        </>
      )}
    </AriaDisclosure>
  );
}
