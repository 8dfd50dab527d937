import { formatCount, formatPercent, formatScore } from '../../formatting/numbers.ts';
import type { editProblems as english } from '../en/edits.ts';
import type { Messages } from '../en/index.ts';

const verdicts = {
  better: '이 트리가 우연의 범위를 넘어 더 좋습니다.',
  worse: '이 트리가 우연의 범위를 넘어 더 나쁩니다.',
  unclear: '이 행들로는 두 트리의 우열을 가릴 수 없습니다.',
  same: '두 트리의 예측이 같습니다.',
};

export const edits: Messages['edits'] = {
  title: '직접 편집한 내용',
  validationRows: '검증 행',
  scoredOnEither: '미학습 행 또는 검증 행 기준 점수',
  setAsideTitle: '떼어 둔 행',
  at: (rule, deed) => `${rule ?? '뿌리'}: ${deed}.`,
  deeds: {
    split: (split) => `${split} 기준으로 분할`,
    adjust: (split) => `${split} 기준으로 분할 조정`,
    prune: () => '잎으로 가지치기',
    'grow-step': (split) => `${split} 기준으로 한 단계 키움`,
    'grow-subtree': () => '하위 트리를 키움',
    lock: (split) => `${split} 분할 잠금`,
    unlock: (split) => `${split} 분할 잠금 해제`,
  },
  replacing: {
    title: '편집한 내용을 바꿀까요?',
    ways: '사본을 변경하면 두 트리가 모두 남습니다. 편집을 버려도 실행 취소로 되돌릴 수 있습니다.',
    replace: '편집 버리기',
    copy: '사본 변경',
  },
  regrown: '잠근 분할만 남기고 다른 설정으로 다시 키움.',
  none: '편집을 위해 행을 떼어 두었지만 이 트리에 직접 편집한 내용은 없습니다.',
  shaped: (count) => `직접 ${formatCount(count)}번 편집한 트리입니다.`,
  steered: '검증 행을 보며 편집했으므로 검증 점수는 실제보다 높을 수 있습니다.',
  untested: '떼어 둔 행이 없어 모든 점수가 훈련 점수이며, 실제보다 높게 나옵니다.',
  automatic: (name, rows, leaves, { before, after }) =>
    `${rows}의 ${name}: 이 트리는 ${formatScore(after)}, 같은 행으로 키운 자동 트리(잎 ${formatCount(leaves)}개)는 ${formatScore(before)}입니다.`,
  interval: (low, high, verdict) =>
    `차이의 대응 95% 신뢰 구간은 ${formatScore(low)} ~ ${formatScore(high)}입니다. ${verdicts[verdict]}`,
  sealed: (share) =>
    `테스트 행 ${formatPercent(share)}는 아직 봉인되어 있으며, 어떤 수치에도 쓰이지 않았습니다.`,
  tested: (name, score, rows) => `${rows}의 ${name}: ${score}.`,
  looks: (count, isSealed) => {
    const taken = `이 데이터의 테스트 행은 ${formatCount(count)}회 확인했습니다(평가한 트리마다 1회).`;
    if (isSealed) return `${taken} 다시 봉인해도 처음 보는 행이 되지는 않습니다.`;
    return count > 1 ? `${taken} 여러 번 확인해 고른 점수는 실제보다 높습니다.` : taken;
  },
  unchanged: '트리는 테스트 행을 개봉했을 때와 같습니다.',
  changed: '테스트 행을 개봉한 뒤 트리가 바뀌었으므로 이 점수는 더 이상 공정한 평가가 아닙니다.',
};

export const editProblems: typeof english = {
  'edit-needs-cart': () =>
    'C4.5 트리는 한 행을 여러 가지에 나누어 보내므로 직접 편집하거나 잠글 수 없습니다. 알고리즘을 CART로 바꾸세요.',
  'edits-would-go': (p) =>
    `이 변경은 트리를 다시 키우므로 ${p.locked > 0 ? `잠근 분할 ${formatCount(p.locked)}개를 제외하고 ` : ''}직접 편집한 내용이 사라집니다.`,
  'tree-changed': () => '편집하는 동안 트리가 바뀌어 적용하지 못했습니다. 다시 시도하세요.',
  'split-column-unused': (p) =>
    `“${p.column}” 열은 이 트리가 쓸 수 있는 열이 아닙니다. 먼저 설정에서 추가하세요.`,
  'split-misfit': (p) =>
    `이 분할은 “${p.column}” 열에 맞지 않습니다. 숫자에는 임곗값을 주고, 범주의 각 수준은 한 가지에만 넣으세요.`,
  'split-one-sided': (p) =>
    `“${p.column}” 열을 이렇게 분할하면 노드의 훈련 행이 모두 한쪽으로 갑니다. 두 가지에 행이 남는 분할을 고르세요.`,
  'not-a-split': () => '이 노드는 잎입니다. 분할이 있는 노드를 고르세요.',
  'nothing-to-split': () =>
    '이 노드의 행을 분할할 수 있는 열이 없습니다. 다른 노드를 고르거나 더 작은 잎을 허용하세요.',
  'nothing-to-grow': () =>
    '현재 가지치기와 제한으로는 여기에 남길 만한 분할이 없습니다. 그래도 분할하려면 한 단계만 키우세요.',
  'lock-needs-column': (p) =>
    `잠근 분할이나 그 경로에서 “${p.column}” 열을 씁니다. 이 열을 유지하거나 잠금을 해제하세요.`,
  'locks-fix-rows': () =>
    '잠근 분할은 지금의 타깃 열과 행을 보고 고른 것이어서 다른 행으로는 공정하게 평가할 수 없습니다. 타깃 열, 필터, 가중치, 시드, 평가 방법을 바꾸려면 잠금을 해제하세요.',
  'test-fixes-rows': () =>
    '이렇게 바꾸면 테스트 행이 다른 행과 섞입니다. 타깃 열, 필터, 가중치, 시드, 평가 방법을 바꾸려면 새 트리를 만드세요.',
  'too-few-to-set-aside': (p) =>
    `${formatCount(p.rows)}행은 이렇게 나눌 수 없습니다. 더 적게 떼어 두거나 훈련 점수로 편집하세요.`,
};
