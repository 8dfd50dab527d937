import type { Messages } from '../en/index.ts';

export const shell: Messages['shell'] = {
  appName: 'Coppice',
  cannotStart: 'Coppice를 시작할 수 없습니다',
  openDialog: { title: '표 열기', tables: '표', allFiles: '모든 파일' },
  menu: {
    file: '파일(&F)',
    open: '표 열기(&O)…',
    newWorkspace: '새 작업 공간(&N)…',
    openWorkspace: '작업 공간 열기(&W)…',
    recent: '최근 작업 공간(&R)',
    recentItem: (name, folder) => `${name} (${folder})`,
    saveCopy: '사본 저장(&S)…',
    showWorkspace: '작업 공간 파일 위치 열기',
    edit: '편집(&E)',
    view: '보기(&V)',
    help: '도움말(&H)',
    about: 'Coppice 정보',
  },
};
