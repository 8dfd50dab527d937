import type { Warning } from '#shared/i18n/notices.ts';
import { isClassification, type Metrics } from '#shared/model/evaluation.ts';

/** From here up, always giving the commonest answer already looks like a good score. */
const DOMINANT_SHARE = 0.7;

export function imbalanceWarnings(metrics: Metrics): Warning[] {
  if (!isClassification(metrics)) return [];
  const { label, accuracy: share } = metrics.baseline;
  if (share < DOMINANT_SHARE || share === 1) return [];
  return [{ code: 'imbalance', params: { label, share } }];
}
