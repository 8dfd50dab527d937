import { useNavigation } from '#renderer/state/navigation.ts';
import { useCall } from '#renderer/state/use-call.ts';

/** The report chosen, or else the newest. */
export function useOpenReportId(): number | undefined {
  const chosen = useNavigation((place) => place.reportId);
  const reports = useCall('reports.list', {}).data ?? [];
  return (reports.find(({ id }) => id === chosen) ?? reports.at(0))?.id;
}
