import type { Messages } from '../en/index.ts';
import { formatScore } from '../../formatting/numbers.ts';
import { terms } from './terms.ts';

const absent = {
  'no-unseen-rows':
    '순열 중요도에는 미학습 행이 필요합니다. 교차 검증이나 홀드아웃으로 트리를 평가하세요.',
  'no-score': '순열 중요도에는 값이 서로 다른 미학습 행이 필요합니다. 홀드아웃 행을 늘리세요.',
};

export const importance: Messages['importance'] = {
  title: '열 중요도',
  byImpurity: '불순도 기반 중요도',
  byPermutation: '순열 중요도',
  column: '열',
  share: '불순도 감소 비율',
  drop: (score) => `${score} 하락 폭`,
  spread: '표준편차',
  impurityLead: '이 트리가 훈련 행에서 줄인 불순도 가운데 각 열이 차지하는 몫입니다.',
  impurityCaution: '값이 다양한 열은 잡음에만 들어맞아도 높게 나옵니다.',
  permutationCaution:
    '오차 막대는 1 표준편차입니다. 서로 대신할 수 있는 열은 둘 다 작게 보일 수 있습니다.',
  shuffling: (score, how) =>
    'absent' in how
      ? absent[how.absent]
      : `${terms.scoredRows(how.on, how.rows)}에서 열 하나를 섞었을 때 ${score} 점수가 ${formatScore(how.score)}에서 얼마나 떨어지는지를 ${how.repeats}번 반복해 잰 값입니다.`,
  notMeasured: '측정 안 함',
  firstOf: (shown, all) => `열 ${all}개 중 상위 ${shown}개입니다. 표에는 모두 나옵니다.`,
};
