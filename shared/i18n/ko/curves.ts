import { formatNumber, formatScore } from '../../formatting/numbers.ts';
import type * as english from '../en/curves.ts';
import { counted, listed, quote, quoteClass } from './phrases.ts';

export const curves: typeof english.curves = {
  page: '곡선과 임곗값',
  positive: '양성 클래스',
  scoreColumn: '점수 열',
  noScoreColumn: '없음',
  subject: (label, rows) => `${quoteClass(label)} 대 나머지, ${rows} 기준`,
  charts: {
    precisionRecall: { title: '정밀도와 재현율', x: '재현율', y: '정밀도' },
    roc: { title: 'ROC', x: '거짓 양성률', y: '참 양성률' },
    gains: { title: '누적 이득', x: '행 비율(점수 높은 순)', y: '찾은 양성' },
    lift: { title: '향상도', x: '행 비율(점수 높은 순)', y: '향상도' },
    calibration: { title: '보정', x: '평균 점수', y: '양성 비율' },
  },
  averagePrecision: (area, chance) =>
    `평균 정밀도 ${formatScore(area)}. 무작위(점선)는 ${formatScore(chance)}입니다.`,
  rocArea: (area) => `면적 ${formatScore(area)}. 무작위(점선)는 0.500입니다.`,
  meaning: {
    gains: '상위 행만 골랐을 때 찾는 양성입니다.',
    lift: '무작위보다 몇 배 나은지 보여 줍니다.',
    calibration: '점수가 정확하면 점선 위에 놓입니다.',
  },
  rows: '행 수',
  threshold: '임곗값',
  atLeast: (label) => `${quoteClass(label)} 판정 임곗값`,
  matrix: '이 임곗값에서의 혼동 행렬',
  corner: '실제 ↓ 예측 →',
  rest: '나머지',
  f1Of: (label) => `${quoteClass(label)}의 F1`,
  precision: '정밀도',
  recall: '재현율',
  cost: '총비용',
  falsePositive: '거짓 양성 비용',
  falseNegative: '거짓 음성 비용',
  saved: '트리의 판정 규칙',
  perFold: '폴드마다 임곗값을 따로 골랐으므로 점수 화면은 슬라이더와 다를 수 있습니다.',
  bestF1: '최고 F1',
  lowestCost: '최저 비용',
  useSlider: (share) => `${formatNumber(share)} 사용`,
  remove: '제거',
  honesty:
    '최고 F1과 최저 비용은 훈련 행 안에서 고릅니다. 슬라이더로 고른 임곗값은 이 행들을 본 것이므로 점수가 실제보다 좋게 나옵니다.',
  empty: {
    title: '그릴 곡선이 없습니다',
    amounts: '곡선은 분류에 쓰이는데 이 트리는 숫자를 예측합니다.',
    unscored: '곡선에는 학습에 쓰지 않은 행이 필요합니다. 폴드나 홀드아웃으로 평가하세요.',
    oneSided: '평가 행에 양성 클래스와 다른 클래스가 모두 있어야 합니다.',
  },
  typed: {
    source: '직접 입력한 행렬',
    title: '혼동 행렬 입력',
    invitation: '다른 모델이나 논문의 칸별 행 수를 입력하세요.',
    classes: '클래스 수',
    className: (position) => `클래스 ${position}`,
    nameOf: (position) => `클래스 ${position}의 이름`,
    cell: (actual, predicted) => `실제 ${actual}, 예측 ${predicted}`,
    rows: (count) => `${counted(count, '행')}(직접 입력)`,
  },
};

export const curveProblems: typeof english.curveProblems = {
  'positive-needs-classes': (p) =>
    `${quote(p.column)} 열은 수치로 읽히므로 양성 클래스, 임곗값, 곡선이 없습니다. 이 설정을 빼거나 과제를 분류로 바꾸세요.`,
  'no-such-positive': (p) =>
    `${quote(p.column)} 열에 ${quote(p.label)} 클래스가 없습니다. ${listed(p.names)} 중에서 양성 클래스를 고르세요.`,
  'threshold-needs-positive': (p) =>
    `임곗값은 한 클래스를 나머지와 가르는데 ${quote(p.column)} 열에는 ${listed(p.names)} 클래스가 있습니다. 양성 클래스를 지정하세요(--positive).`,
  'scores-not-numbers': (p) =>
    `${quote(p.column)} 열은 숫자가 아니어서 행의 순위를 매길 수 없습니다. 점수나 확률이 든 열을 고르세요.`,
  'matrix-labels': () => '이름이 겹치거나 비어 있는 클래스가 있습니다. 서로 다른 이름을 붙이세요.',
  'matrix-empty': () => '행렬이 비어 있습니다. 한 칸 이상에 행 수를 입력하세요.',
};

export const curveWarnings: typeof english.curveWarnings = {
  'threshold-by-eye': (p) =>
    `임곗값(${formatNumber(p.share)})을 평가 행을 보면서 골랐으므로 점수가 실제보다 좋게 나옵니다. 최고 F1과 최저 비용은 평가 행을 보지 않고 고릅니다.`,
  'scores-missing': (p) =>
    `${quote(p.column)} 값이 없는 ${counted(p.count, '행')}은 곡선에서 뺐습니다.`,
  'scores-reversed': (p) =>
    `${quote(p.column)} 열은 ${quote(p.label)} 클래스의 순위를 무작위보다 못하게 매깁니다. 다른 클래스의 점수라면 그 클래스를 양성으로 지정하세요.`,
  'no-curves': (p) =>
    `곡선이 없습니다. 점수가 있는 행에 ${quote(p.label)} 클래스와 다른 클래스가 모두 있어야 합니다.`,
};
