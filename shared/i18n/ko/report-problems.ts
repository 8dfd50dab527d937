import type * as english from '../en/report-problems.ts';
import { quote } from './phrases.ts';

export const reportProblems: typeof english.reportProblems = {
  'report-format': (p) =>
    `보고서 형식은 확장자로 정하는데 ${quote(p.path)}의 확장자는 지원하지 않습니다. ${p.extensions.join(' 또는 ')} 확장자를 쓰세요.`,
  'report-pdf': (p) =>
    `${quote(p.path)} 같은 PDF는 데스크톱 앱의 “PDF로 내보내기”로만 만들 수 있습니다. 여기서는 .html로 저장한 뒤 브라우저에서 인쇄하세요.`,
  'report-data-gone': (p) =>
    `데이터가 작업 공간에 없어 다시 실행할 수 없습니다. 내용이 같은 ${quote(p.fileName)} 파일(SHA-256 앞자리 ${p.sha256.slice(0, 12)})을 연 뒤 다시 실행하세요.`,
  'report-not-repeatable': () =>
    '작업 공간의 트리나 두 열로 만든 보고서만 다시 실행할 수 있습니다. 보고서 끝의 명령을 쓰거나 평가 탭에서 파일을 다시 평가하세요.',
  'report-newer': (p) =>
    `더 새로운 Coppice에서 저장한 보고서입니다(형식 ${p.version}, 이 버전은 ${p.supported}까지 읽음). Coppice를 업데이트한 뒤 여세요.`,
  'report-damaged': () =>
    '보고서가 손상되어 읽을 수 없습니다. 삭제한 뒤 트리나 열에서 다시 저장하세요.',
};
