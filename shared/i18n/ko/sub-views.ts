import type { Messages } from '../en/index.ts';

export const subViews: Messages['subViews'] = {
  label: '트리 보기 방식',
  tree: '트리',
  leaves: '잎',
  map: '지도',
  whatIf: '가정 분석',
  steps: '단계별',
  search: '더 나은 트리 찾기',
};
