import type { Messages } from '../en/index.ts';
import { counted } from './phrases.ts';
import { terms } from './terms.ts';

export const pruning: Messages['pruning'] = {
  title: '가지치기 경로',
  slider: '트리 크기',
  leaves: '잎 수',
  leavesAxis: '잎 수(로그 눈금)',
  alpha: '알파',
  standardError: '표준오차',
  band: '± 1 표준오차',
  best: (leaves) => `최고: ${terms.leaves(leaves)}`,
  chosen: '현재 트리',
  marks: (isBest, isChosen) =>
    [isBest && '최고', isChosen && '현재 트리'].filter(Boolean).join(', '),
  scoredOn: (score, { on, rows, sizes, steps }) => {
    const shown =
      steps.length < sizes
        ? ` 크기 ${counted(sizes, '가지')} 중 ${steps.length}가지를 평가했습니다.`
        : '';
    return `${terms.scoredRows(on, rows)}의 ${score}입니다.${shown}`;
  },
  optimism: '이 점수를 보고 크기를 고르면 점수가 실제보다 조금 높게 나옵니다.',
  tooFewRows: '행이 너무 적어 크기별 점수를 미학습 행으로 잴 수 없습니다.',
};
