import type * as english from '../en/general-problems.ts';
import { listed, quote } from './phrases.ts';

export const generalProblems: typeof english.generalProblems = {
  cancelled: () => '취소했습니다. 바뀐 것은 없습니다.',
  'page-reloaded': () => '창이 작동을 멈춰 다시 불러왔습니다. 저장된 작업은 그대로입니다.',
  unexpected: (p) =>
    `Coppice 내부 오류가 발생했습니다: ${p.detail}. 저장된 작업은 그대로이니 다시 시도하세요. 자세한 내용은 도움말 → 로그 열기에 있습니다.`,
  'no-such-column': (p) =>
    `${quote(p.name)} 열이 없습니다. ` +
    (p.nearest === null
      ? `있는 열은 ${listed(p.some, p.total, p.some.length)}입니다.`
      : `${quote(p.nearest)} 열을 찾으시나요?`),
};
