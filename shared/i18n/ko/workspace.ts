import type { Messages } from '../en/index.ts';
import { DAYS_IN_TRASH, type DeletedItem } from '../../model/workspace.ts';
import { counted, moment, quote } from './phrases.ts';

const WAY_BACK = `${DAYS_IN_TRASH}일 동안 “최근 삭제한 항목”에서 복원할 수 있습니다.`;

function describe({ kind, trees, dataset }: DeletedItem): string {
  if (dataset !== null) return `${dataset}의 트리`;
  if (kind === 'report') return '보고서';
  return trees === 0 ? '데이터셋' : `데이터셋과 트리 ${counted(trees)}`;
}

export const workspace: Messages['workspace'] = {
  firstName: '내 작업 공간',
  windowTitle: (name) => `${name} – Coppice`,
  copySaved: (fileName) => `사본을 ${quote(fileName)} 파일로 저장했습니다`,
  dialogs: {
    fileKind: 'Coppice 작업 공간',
    open: '작업 공간 열기',
    create: '새 작업 공간',
    newName: '제목 없음',
    saveCopy: '작업 공간 사본 저장',
  },
  unopened: {
    title: (name) => `${quote(name)} 작업 공간을 열지 못했습니다`,
    choose: '다른 작업 공간 열기…',
    create: '새 작업 공간 만들기…',
  },
  deleting: {
    dataset: (trees) =>
      `${trees === 0 ? '딸린 트리는 없습니다' : `트리 ${counted(trees)}도 함께 삭제됩니다`}. 저장된 보고서와 원본 파일은 남습니다. ${WAY_BACK}`,
    tree: `데이터셋과 이 트리로 저장한 보고서는 남습니다. ${WAY_BACK}`,
    report: `트리와 데이터는 남습니다. ${WAY_BACK}`,
    done: (name) => `${quote(name)} 항목을 삭제했습니다`,
    undo: '실행 취소',
  },
  trash: {
    title: '최근 삭제한 항목',
    kept: `${DAYS_IN_TRASH}일 동안 보관한 뒤 영구 삭제합니다.`,
    detail: (item) => `${describe(item)} · ${moment(item.deletedAt)}`,
    restore: '복원',
    restoreNamed: (name) => `${name} 복원`,
    close: '닫기',
    empty: '모두 영구 삭제…',
    emptyTitle: (count) => `항목 ${counted(count)}를 영구 삭제할까요?`,
    emptyWarning: '디스크 공간이 확보되며, 되돌릴 수 없습니다.',
    emptyConfirm: '영구 삭제',
  },
};
