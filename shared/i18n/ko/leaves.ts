import { formatCount } from '../../formatting/numbers.ts';
import type { Messages } from '../en/index.ts';
import type { leafProblems as english } from '../en/leaves.ts';

export const leafProblems: typeof english = {
  'no-such-row': ({ row }) =>
    `표에 ${formatCount(row)}번 행이 없습니다. 데이터 탭에서 행을 고르세요.`,
};

export const leaves: Messages['leaves'] = {
  table: '잎별 규칙',
  rule: '규칙',
  predicts: '예측',
  chosenClass: '비율과 향상도의 기준',
  part: { all: '전체', training: '훈련', unseen: '미학습', validation: '검증' },
  figure: {
    rows: '행 수',
    purity: '순도',
    share: '비율',
    lift: '향상도',
    mean: '평균',
    error: 'RMSE',
  },
  heading: (part, figure) => `${part}: ${figure}`,
  classKey: (label) =>
    `순도: 잎이 예측한 클래스의 비율. 비율: “${label}” 행의 비율. 향상도: 그 비율을 전체 행에서의 비율로 나눈 값.`,
  meanKey: 'RMSE는 잎의 행들이 예측값에서 보통 얼마나 벗어나는지를 나타냅니다.',
  unweighted: '가중치와 상관없이 각 행을 한 번씩 셉니다.',
  shared: 'C4.5가 여러 가지로 나눈 행은 가장 큰 몫을 받은 잎에서 셉니다.',
  crossValidated:
    '이 트리는 모든 행으로 학습했습니다. 교차 검증은 다른 트리들을 평가했으므로 이 잎들에는 미학습 행이 없고, 수치가 실제보다 좋아 보입니다.',
  trainingOnly: '이 트리는 모든 행으로 학습했으므로 수치가 실제보다 좋아 보입니다.',
  holdOut: (share) => `${share}를 떼어 두고 다시 학습`,
  showInTree: (rule) => `${rule}\n누르면 트리에서 이 잎을 보여 줍니다.`,
  showRows: (count) => (count === undefined ? '행 보기' : `${formatCount(count)}개 행 보기`),
  rowsTitle: (rule) => `행: ${rule}`,
  whichRows: '표시할 행',
  pathHint: '행 번호를 누르면 그 행이 트리에서 지나는 경로를 볼 수 있습니다.',
  showPath: (row) => `${row}번 행의 경로 보기`,
  export: 'CSV로 내보내기',
  exported: (rows, fileName) => `${formatCount(rows)}개 행을 ${fileName}에 저장했습니다`,
  fileStem: (dataset, node) => `${dataset} 노드 ${node}`,
  close: '닫기',
};

export const whatIf: Messages['whatIf'] = {
  panel: '가정 분석',
  prediction: '예측',
  probabilities: '클래스별 확률',
  predicted: (target) => `${target} 예측:`,
  because: (rule, rows) => `${rule} (훈련 ${rows})`,
  byWeight: '확률과 평균은 가중치를 따릅니다.',
  shared:
    '경로에 결측값이 있어 C4.5가 그곳의 모든 가지를 섞습니다. 가장 비중이 큰 경로를 표시합니다.',
  ofRow: (row) => `${row}번 행의 값`,
  changedRow: (row) => `${row}번 행(변경됨)`,
  hint: '값을 바꿔 보세요. 트리가 분할에 쓰는 열만 나오며, 경로에 쓰인 열은 따로 표시됩니다.',
  noSplits: '분할이 없어 모든 행에 같은 답을 냅니다.',
  reset: '되돌리기',
  clear: '비우기',
  missing: '결측',
  onPath: '경로에 쓰임',
  expected: { number: '12.5처럼 숫자를 입력하세요', date: '2024-03-31처럼 날짜를 입력하세요' },
  mend: (column) => `“${column}” 값을 읽을 수 없어 예측하지 못합니다.`,
};

export const teaching: Messages['teaching'] = {
  panel: '현재 단계',
  steps: '트리가 자라는 단계',
  first: '첫 분할',
  previous: '이전 분할',
  next: '다음 분할',
  last: '마지막 분할',
  position: (step, count) => `분할 ${step} / ${count}`,
  order: '불순도를 가장 많이 줄이는 분할부터 보여 줍니다. 가지치기된 분할은 빠집니다.',
  onlyFirst: (count) => `처음 ${count}개만 보여 줍니다.`,
  noSplits: '살펴볼 단계가 없습니다',
  noSplitsHint: '이 트리는 잎 하나뿐입니다. 분할하거나 더 자라게 하세요.',
  contest: '이 노드에서 이득이 큰 열',
  bestSplit: '최선의 분할',
  workOut: '이득 계산하기',
  calculator: '불순도 계산기',
  calculatorHint: '각 가지로 가는 클래스별 행 수를 입력하세요.',
  withTree: '트리가 있으면 이 탭에서 내 데이터로 지니 불순도와 엔트로피를 비교할 수 있습니다.',
  growTree: '트리 만들기',
  counts: '클래스별 행 수',
  className: (position) => `클래스 ${String.fromCodePoint(65 + position)}`,
  branchName: (position) => `가지 ${position + 1}`,
  cell: (branch, label) => `${branch}, ${label}`,
  total: '합계',
  classes: '클래스 수',
  branches: '가지 수',
  badCount: '행 수는 0부터 1조까지의 숫자여야 합니다. 표시된 칸을 고치세요.',
  noCounts: '0보다 큰 수를 입력하면 계산을 시작합니다.',
};
