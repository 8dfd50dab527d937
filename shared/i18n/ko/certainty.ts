import type * as english from '../en/certainty.ts';
import { formatPercent, formatScore } from '../../formatting/numbers.ts';
import { counted, listed, quote } from './phrases.ts';

export const certainty: typeof english.certainty = {
  interval: '95% 구간',
  underEach: '각 F1 아래의 범위는 95% 구간입니다.',
  within: (range) => `95% 구간 ${range}`,
  meaning: (range) =>
    `95% 구간: ${range}. 평가에 쓴 행이 달랐다면 점수가 이만큼 달라질 수 있습니다. 행이 많을수록 구간은 좁아집니다.`,
  folds: {
    title: '폴드별 점수',
    fold: '폴드',
    rows: '행 수',
    pooled: '전체',
    note: '각 폴드는 그 폴드를 빼고 키운 트리로 평가합니다. 전체 점수는 모든 행을 합쳐 계산하므로 폴드 평균과 조금 다릅니다.',
  },
  residuals: {
    title: '예측값별 잔차',
    description:
      '실제값에서 예측값을 뺀 값입니다. 기울기나 깔때기 모양은 오차가 큰 곳을 보여 줍니다.',
    residual: '실제값 − 예측값',
    bands: ['예측값', '행 수', '평균 잔차', '최솟값', '최댓값'],
    spreadTitle: '잔차 분포',
    spreadDescription: (drawn) =>
      `${counted(drawn, '행')}. 0의 오른쪽은 예측이 낮았고, 왼쪽은 높았습니다.`,
    rows: '행 수',
  },
};

const scoreName = (isClassified: boolean): string => (isClassified ? '매크로 F1' : 'R²');

export const certaintyWarnings: typeof english.certaintyWarnings = {
  leakage: (p) =>
    `${quote(p.column)} 열이 정답을 누설하는 것 같습니다. ${p.byMissing ? '값이 있는지만 보아도' : '이 열만으로'} ${quote(p.target)} 열을 거의 완벽하게 맞힙니다. 결과가 나온 뒤에야 알 수 있는 열이라면 빼고 다시 키우세요.`,
  'repeated-rows': (p) =>
    `평가한 ${counted(p.unseen, '행')} 중 ${counted(p.count, '행')}(${formatPercent(p.count / p.unseen)})이 사용한 모든 열에서 훈련 행과 같습니다. 복사본이라면 점수가 부풀려지니 중복을 없애거나 그룹별로 폴드를 나누세요.`,
  'few-to-score': (p) =>
    `${listed(p.labels)} 클래스는 평가한 행이 ${p.under}개 미만이라 점수를 믿기 어렵습니다. 한 행만 달라져도 F1이 크게 움직이니 구간을 함께 보세요.`,
  'wide-gap': (p) =>
    `${scoreName(p.isClassified)} 점수가 훈련 행에서는 ${formatScore(p.training)}, 처음 보는 행에서는 ${formatScore(p.unseen)}입니다. 일반화되지 않는 세부까지 학습했으니 낮은 쪽을 믿고, 가지치기를 하거나 잎을 크게 해 보세요.`,
  'no-better': (p) => {
    const constant = `항상 ${p.label === null ? '평균' : quote(p.label)}만 답하는 것`;
    return `${p.isGuess ? '무작위로 찍는 것' : constant}보다 ${p.isAhead ? '낫다고 단정할 수 없습니다' : '나을 것이 없습니다'}. ${scoreName(p.label !== null)} 점수는 ${formatScore(p.score)}, 기준선은 ${formatScore(p.baseline)}입니다. 행이 더 많거나 더 유용한 열이 필요합니다.`;
  },
};
