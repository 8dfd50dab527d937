import type { Messages } from '../en/index.ts';
import { counted } from './phrases.ts';

export const tree: Messages['tree'] = {
  allRows: '전체 행',
  and: '그리고',
  leafHeading: '잎',
  leaf: (id) => `잎 ${id}`,
  node: (id) => `노드 ${id}`,
  rows: (count) => `${count}행`,
  weight: (total) => `가중치 ${total}`,
  weighted: (by) => `${by} 가중치 적용: 비율, 평균, 불순도는 가중치를 따릅니다.`,
  measure: { gini: '지니', entropy: '엔트로피', 'squared-error': 'MSE' },
  numberedClass: (label) => `클래스 ${label}`,
  otherBranches: (count) => `그 밖의 ${counted(count)}`,
  moreBranches: (count) => `가지 ${counted(count)} 더`,
  foldedLeaves: (count) => `+ 잎 ${counted(count)}`,
  name: (target) => `${target} 결정 트리`,
  keys: '화살표 키로 노드 사이를 이동하고 Enter 키로 접거나 펼칩니다. 더하기와 빼기 키로 확대·축소하고 0 키로 창에 맞춥니다.',
  fold: '이 가지 접기',
  nodesShown: (shown, all) =>
    shown === all ? '트리 전체' : `노드 ${counted(all)} 중 ${counted(shown)} 표시`,
  hint: '끌어서 이동, 스크롤로 확대·축소',
  byWeight: '막대, 비율, 평균은 가중치 기준',
  controls: '트리 보기',
  zoomIn: '확대',
  zoomOut: '축소',
  fit: '창에 맞추기',
  openLevel: '한 단계 더 펼치기',
  reset: '처음 보기로 돌아가기',
  cutOff: (hidden, all) => `트리의 잎 ${counted(all)} 중 ${counted(hidden)}는 그리지 않았습니다.`,
};
