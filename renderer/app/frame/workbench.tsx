import { useContext } from 'react';
import { Tab, TabList, TabListStateContext, TabPanel, Tabs } from 'react-aria-components';
import { isReachable, navigate, useNavigation } from '#renderer/state/navigation.ts';
import { ReportActions } from '#renderer/tabs/reports/report-actions.tsx';
import { HistoryControls } from '#renderer/tabs/tree/editing/history-controls.tsx';
import { useText } from '#renderer/ui/index.ts';
import { VIEWS } from '#shared/model/window.ts';
import { ErrorBoundary } from '../faults.tsx';
import { Sidebar } from '../sidebar/sidebar.tsx';
import { CurrentView } from './current-view.tsx';
import styles from './workbench.module.css';

export function Workbench() {
  const text = useText();
  const view = useNavigation((place) => place.view);
  const datasetId = useNavigation((place) => place.datasetId);
  const treeId = useNavigation((place) => place.treeId);
  return (
    <div className={styles.workbench}>
      <Sidebar />
      <main className={styles.column}>
        <Tabs
          selectedKey={view}
          onSelectionChange={(key) => navigate.toView(VIEWS.find((each) => each === key) ?? view)}
          disabledKeys={VIEWS.filter((each) => !isReachable(each, datasetId))}
          className={styles.column}
        >
          <div className={styles.topBar}>
            <TabList aria-label={text.app.viewsLabel} className={styles.tabs}>
              {VIEWS.map((each) => (
                <Tab key={each} id={each} data-label={text.app.views[each]} className={styles.tab}>
                  {text.app.views[each]}
                </Tab>
              ))}
            </TabList>
            <Actions />
          </div>
          <TabPanel key={view} id={view} className={styles.column}>
            <ErrorBoundary key={`${datasetId}/${treeId}`}>
              <CurrentView />
            </ErrorBoundary>
          </TabPanel>
        </Tabs>
      </main>
    </div>
  );
}

function Actions() {
  // Tabs renders its children once more, hidden and with no state, where they would obey each command too.
  if (!useContext(TabListStateContext)) return null;
  return (
    <div className={styles.actions}>
      <HistoryControls />
      <ReportActions />
    </div>
  );
}
