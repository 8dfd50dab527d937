import { formatCount } from '../../formatting/numbers.ts';
import type { Messages } from '../en/index.ts';

export const insight: Messages['insight'] = {
  distribution: {
    byClass: (column) => `${column}에 따른 클래스 분포`,
    against: (target, column) => `${column}에 따른 ${target}`,
    otherClasses: '그 밖의 클래스',
    missing: (rows) => `값이 없는 ${formatCount(rows)}행은 표시하지 않았습니다.`,
    sampled: (shown, rows) => `${formatCount(rows)}행 중 ${formatCount(shown)}행의 표본입니다.`,
    means: '실선은 분할된 두 가지의 평균입니다.',
  },
  stability: {
    title: '안정성',
    column: '열',
    wins: '선택 비율',
    thresholds: '임곗값 90% 범위',
    range: (from, to) => `${from} ~ ${to}`,
    noSplit: '분할 없음',
    others: (count) => `그 밖의 열 ${formatCount(count)}개`,
    verdict: (column, share, resamples) =>
      `이 행들을 ${formatCount(resamples)}번 재표집했을 때 ${column} 열이 선택된 비율은 ${share}입니다.`,
    unsteady: '데이터가 조금만 달라도 여기서 다른 열이 선택될 수 있습니다.',
    sampled: (used, rows) =>
      `노드의 ${formatCount(rows)}행 중 ${formatCount(used)}행에서 재표집했습니다. 전체 행에서는 선택이 더 안정적일 가능성이 높습니다.`,
  },
  disagreement: {
    mark: '지니 불순도와 엔트로피의 선택이 다릅니다',
    title: '지니 불순도와 엔트로피의 선택이 다름',
    use: '적용',
    useChoice: (measure) => `${measure} 기준의 분할 적용`,
    inUse: '적용됨',
  },
  map: {
    title: '결정 영역',
    across: '가로축',
    up: '세로축',
    swap: '축 바꾸기',
    needsTwo: '지도에는 열이 두 개 필요합니다',
    needsTwoRemedy: '이 트리가 분할에 쓸 수 있는 열은 하나뿐입니다. 설정에서 열을 추가하세요.',
    noRows: '두 값이 모두 있는 행이 없습니다',
    noRowsRemedy: '다른 열을 선택하세요.',
    rule: '잎',
    predicts: '예측',
    key: (shown, rows) =>
      `영역의 색은 예측값이며, 영역을 클릭하면 그 잎이 선택됩니다. 점의 색은 실제 값입니다(훈련 데이터 ${formatCount(rows)}행${shown < rows ? ` 중 표본 ${formatCount(shown)}행` : ''}).`,
    exact: '다른 열은 이 영역에 영향을 주지 않습니다.',
    held: (values) => `다른 열은 중앙값이나 최빈 수준으로 고정했습니다: ${values}.`,
    moreHeld: (count) => `그 외 ${formatCount(count)}개`,
    hollow: '속이 빈 점은 이 지도에 없는 잎에 도달합니다.',
    unplaced: (rows) => `값이 없거나 수준이 드문 ${formatCount(rows)}행은 그리지 않았습니다.`,
    coarse: '가장 세밀한 영역은 그 영역을 포함하는 가지로 표시했습니다.',
  },
};
