import { formatCount, formatScore } from '../../formatting/numbers.ts';
import { isImproved } from '../../model/recipe.ts';
import type { Messages } from '../en/index.ts';
import { counted } from './phrases.ts';
import { terms } from './terms.ts';

const weights = { 'splits-only': '분할에만', none: '없음', halfway: '절반', balanced: '균형' };

export const choices: Messages['choices'] = {
  title: '교차 검증으로 선택',
  chosen: ({ chosen = [], criterion, classWeight }) =>
    [
      chosen.includes('criterion') && `분할 기준(${terms.criterion[criterion]})`,
      chosen.includes('classWeight') && `클래스 가중치(${weights[classWeight]})`,
      '크기',
    ]
      .filter(Boolean)
      .join(' · '),
  automatic: '자동',
  wasChosen: (choice) => `교차 검증의 선택: ${choice}.`,
  mayBeChosen: (choice) => `이 트리에 쓰인 값: ${choice}.`,

  merging: '잎 병합',
  merged: '답이 같은 형제 잎은 하나로 합쳤습니다.',
  merge: '답이 같은 형제 잎 합치기',
  beforeMerging: '여기의 크기는 잎을 합치기 전의 것입니다.',
  coarseCurve: '답이 같은 잎을 합쳤기 때문에 곡선이 더 거칩니다.',
  unmerge: '합치지 않기',

  search: '탐색',
  found: (objective, record) =>
    isImproved(record)
      ? `훈련 행의 ${objective}: 탐욕적 트리 ${formatScore(record.greedyScore)} → 탐색한 트리 ${formatScore(record.score)}.`
      : `탐욕적 트리보다 나은 트리를 찾지 못했습니다. 훈련 행의 ${objective}: ${formatScore(record.score)}.`,
  effort: '탐색량',
  steps: ({ effort, stepsKept }) =>
    counted(effort, '단계') +
    (stepsKept < effort ? `, 그중 내부 검증이 남긴 것은 ${formatCount(stepsKept)}단계` : ''),
  best: ({ score }) => `최고 ${formatScore(score)}`,
  stop: '중지',
  objective: '목표',
  budget: '탐색 시간(초)',
  fixedEffort: (effort) =>
    `정확히 ${counted(effort, '단계')}를 탐색합니다. 시간으로 정하려면 초를 입력하세요.`,
  reach: '탐색 강도',
  reaches: { auto: '자동', none: '끝까지' },
  reachHints: {
    auto: '훈련 행에만 들어맞는 단계는 내부 검증이 버립니다.',
    none: '과적합될 수 있어도 훈련 행에서 가장 좋은 트리를 남깁니다.',
  },
  searchLimits: (leaves) => `깊이와 잎 수에 제한이 없으면 ${terms.leaves(leaves)}로 탐색합니다.`,

  firstLook: '트리의 윗부분을 먼저 보여 줍니다. 아직 다듬는 중입니다.',
};
