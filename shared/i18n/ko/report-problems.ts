import type * as english from '../en/report-problems.ts';
import { quote } from './phrases.ts';

export const reportProblems: typeof english.reportProblems = {
  'report-format': (p) =>
    `보고서 형식은 확장자로 정하는데 ${quote(p.path)}의 확장자는 지원하지 않습니다. ${p.extensions.join(' 또는 ')} 확장자를 쓰세요.`,
  'report-newer': (p) =>
    `더 새로운 Coppice에서 저장한 보고서입니다(형식 ${p.version}, 이 버전은 ${p.supported}까지 읽음). Coppice를 업데이트한 뒤 여세요.`,
  'report-damaged': () =>
    '보고서가 손상되어 읽을 수 없습니다. 삭제한 뒤 트리나 열에서 다시 저장하세요.',
};
