import { formatCount } from '../../formatting/numbers.ts';
import type { Messages } from '../en/index.ts';

export const canvas: Messages['canvas'] = {
  find: '열 찾기',
  splits: (count) => `분할 ${formatCount(count)}개`,
  position: (at, count) => `분할 ${formatCount(count)}개 중 ${formatCount(at)}번째`,
  next: '이 열의 다음 분할',
  previous: '이 열의 이전 분할',
  endSearch: '찾기 끝내기',
  openAll: '트리 전체 펼치기',
  minimap: '트리 미니맵',
  minimapKeys: '클릭하거나 끌거나 화살표 키를 눌러 화면을 옮깁니다.',
};
