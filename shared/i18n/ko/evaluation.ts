import type { Messages } from '../en/index.ts';
import { counted, quote, quoteClass } from './phrases.ts';

export const evaluation: Messages['evaluation'] = {
  undefined: '정의 안 됨',
  undefinedNote: '0/0은 정의되지 않으며, 평균을 낼 때는 0으로 칩니다.',
  figure: {
    macro: '매크로 F1',
    micro: '마이크로 F1',
    weighted: '가중 F1',
    tp: 'TP',
    fp: 'FP',
    fn: 'FN',
    tn: 'TN',
    precision: '정밀도',
    recall: '재현율',
    f1: 'F1',
    support: '실제 행 수',
    accuracy: '정확도',
    rmse: 'RMSE',
    mae: 'MAE',
    r2: 'R²',
  },
  formula: {
    precision: 'TP / (TP + FP)',
    recall: 'TP / (TP + FN)',
    f1: '2 TP / (2 TP + FP + FN)',
    macro: 'Σ F1 / 클래스 수',
    micro: '2 ΣTP / (2 ΣTP + ΣFP + ΣFN)',
    weighted: 'Σ (실제 행 수 × F1) / 전체 행 수',
    accuracy: '맞힌 행 수 / 전체 행 수',
    baseline: '그 클래스의 행 수 / 전체 행 수',
    rmse: '√(Σ 오차² / 행 수)',
    mae: 'Σ |오차| / 행 수',
    r2: '1 − Σ 오차² / Σ (실제 − 평균)²',
  },
  remainingTerms: (total, count) => `나머지 클래스 ${counted(count)}의 합 ${total}`,
  hint: {
    micro: '모든 행을 똑같이 반영',
    weighted: '클래스 크기로 가중',
    mae: '평균적인 오차의 크기',
  },
  meaning: {
    macro:
      '클래스별 F1의 단순 평균입니다. 드문 클래스도 흔한 클래스만큼 반영되므로 놓치면 바로 드러납니다.',
    micro:
      '모든 클래스의 개수를 합쳐 구한 F1입니다. 틀린 행마다 FP와 FN이 하나씩 생기므로 정확도와 같습니다.',
    weighted: '클래스별 F1을 행 수로 가중한 평균입니다. 드문 클래스는 거의 영향을 주지 못합니다.',
    accuracy:
      '맞힌 행의 비율입니다. 항상 가장 흔한 클래스만 답했을 때의 점수와 견주어야 의미가 있습니다.',
    r2: '항상 평균만 답할 때보다 제곱 오차를 줄인 비율입니다. 1이면 완벽하고, 0보다 작으면 평균만 못합니다.',
    rmse: '타깃과 같은 단위로 나타낸 대표적인 오차입니다. 먼저 제곱하므로 큰 오차 몇 개가 크게 작용합니다.',
    mae: '타깃과 같은 단위로 나타낸 오차의 평균 크기입니다. 높게 틀렸는지 낮게 틀렸는지는 따지지 않습니다.',
  },
  alwaysAnswering: (label) => `항상 ${quoteClass(label)}만 답할 때`,
  baselineScore: (label, score) => `항상 ${quoteClass(label)}: ${score}`,
  meanScore: (score) => `항상 평균: ${score}`,
  onRows: (rows) => `${rows} 기준`,
  scoredOn: (rows) => `· ${rows}에서 평가`,
  figureOnRows: (figure, rows) => `${rows}의 ${figure}`,
  scores: '점수',
  arithmetic: '계산 과정',
  warnings: '경고',
  matrix: {
    title: '혼동 행렬',
    actual: '실제',
    predicted: '예측',
    others: '기타',
    right: '맞음',
    wrong: '틀림',
    shading: '실제 클래스 안에서 비율이 높을수록 진한 색',
    pooled: (count) => `“기타”는 가장 작은 클래스 ${counted(count)}를 합친 것입니다.`,
    cell: (rows, actual, predicted) =>
      `${counted(rows, '행')}: 실제 ${quote(actual)}, 예측 ${quote(predicted)}`,
  },
  outcome: { tp: '참 양성', fp: '거짓 양성', fn: '거짓 음성' },
  outcomeMeaning: {
    tp: (label) => `${quoteClass(label)} 클래스로 맞게 예측`,
    fp: (label) => `${quoteClass(label)} 클래스로 잘못 예측`,
    fn: (label) => `실제로는 ${quoteClass(label)}인데 놓침`,
    tn: (label) => `실제도 예측도 ${quoteClass(label)} 아님`,
  },
  classes: {
    title: '클래스별 점수',
    class: '클래스',
    average: { macro: '매크로 평균', micro: '마이크로 평균', weighted: '가중 평균' },
    one: (label) => `${quoteClass(label)} 클래스`,
    againstRest: (rows) => `나머지 모든 클래스 대비, ${rows} 기준`,
    more: (count) =>
      `클래스 ${counted(count)}는 생략했습니다. JSON으로 내보낸 보고서에는 모두 들어 있습니다.`,
    invitation: '클래스를 고르면 행렬에서 해당하는 칸과 계산 과정을 볼 수 있습니다.',
  },
  mistakes: { title: '가장 잦은 오분류', rows: '행 수' },
  predictions: {
    title: '예측값과 실젯값',
    actual: (target) => `실제 ${target}`,
    predicted: (target) => `예측 ${target}`,
    bands: ['실젯값', '행 수', '실젯값 평균', '예측값 평균'],
    caption: (drawn, rows) =>
      (drawn < rows
        ? `${counted(rows, '행')} 중 고른 간격으로 뽑은 ${counted(drawn, '행')}입니다. `
        : '') + '완벽한 예측은 점선 위에 놓입니다.',
  },
  source: {
    label: '평가 대상',
    columns: '두 열',
    unseen: '미학습 행',
    training: '훈련 행',
    actual: '실제',
    predicted: '예측',
    choose: '열 선택',
  },
  trainingNote:
    '트리가 바로 이 행들로 학습했으므로 점수가 실제보다 높게 나옵니다. 미학습 행으로 판단하세요.',
  untestedNote:
    '학습에서 빼 둔 행이 없어 점수가 실제보다 높게 나옵니다. 교차 검증이나 홀드아웃으로 평가하세요.',
  empty: {
    title: '어떤 모델의 예측이든 평가해 보세요',
    withoutTree:
      '위에서 실젯값 열과 예측값 열을 고르세요. 트리를 만들면 그 점수도 여기에 나타납니다.',
    withTree: '위에서 실젯값 열과 예측값 열을 고르세요.',
  },
};
