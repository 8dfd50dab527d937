import { formatCount } from '../../formatting/numbers.ts';
import type * as english from '../en/tree-exports.ts';
import { listed } from './phrases.ts';

export const treeExports: typeof english.treeExports = {
  title: '트리 내보내기',
  menu: {
    rules: '트리를 규칙으로…',
    sql: '트리를 SQL로…',
    python: '트리를 Python으로…',
    javascript: '트리를 JavaScript로…',
    dot: '트리를 Graphviz로…',
    svg: '트리를 SVG로…',
    png: '트리를 PNG로…',
    model: '모델 파일…',
  },
  fileKind: {
    rules: '텍스트',
    sql: 'SQL 쿼리',
    python: 'Python 모듈',
    javascript: 'JavaScript 모듈',
    dot: 'Graphviz 그래프',
    svg: 'SVG 그림',
    png: 'PNG 이미지',
    model: 'Coppice 모델',
  },
  newLevel: '새로운 값',
  oneRule: '각 행은 정확히 하나의 규칙에 해당합니다. 새로운 값이란 학습에 없던 값입니다.',
  when: '조건',
  also: '그리고',
  answer: '예측',
  otherwise: '새로운 값과, 어느 가지에도 적히지 않은 결측값은 가장 큰 가지로 갑니다.',
};

export const treeExportProblems: typeof english.treeExportProblems = {
  'sql-same-names': (p) =>
    `데이터베이스는 ${listed(p.columns)} 열을 구별하지 못합니다. SQLite는 대소문자를 무시하고 PostgreSQL은 이름의 63바이트만 읽습니다. 한 열의 이름을 바꾸고 트리를 다시 만들거나, Python 또는 JavaScript로 내보내세요.`,
  'sql-null-character': () =>
    '이 트리의 이름이나 값에 SQL로 쓸 수 없는 문자 U+0000이 있습니다. 데이터에서 지우고 트리를 다시 만들거나, Python 또는 JavaScript로 내보내세요.',
  'sql-table-name': (p) =>
    `테이블 이름으로 쓸 수 없습니다: “${p.table}”. customers 또는 sales.customers처럼 입력하세요.`,
  'table-without-sql': () =>
    '--table은 SQL 쿼리의 테이블을 지정합니다. --format sql과 함께 쓰거나 빼세요.',
  'report-without-tree': () =>
    '이 보고서는 두 열을 평가한 것이어서 트리가 없습니다. 트리나 트리의 보고서를 여세요.',
  'picture-failed': () => '이미지를 그리지 못했습니다. 트리를 SVG로 내보내세요.',
};

export const treeExportWarnings: typeof english.treeExportWarnings = {
  'sql-shared-rows': () =>
    'C4.5는 검사할 값이 없는 행을 모든 가지로 나누어 보냅니다. 이 쿼리는 그렇게 할 수 없어 그런 행에 NULL을 돌려줍니다. Python과 JavaScript 내보내기는 Coppice와 같은 답을 냅니다.',
  'drawn-shared-rows': () =>
    'C4.5는 검사할 값이 없는 행을 모든 가지로 나누어 보내므로, 규칙이나 잎 하나로는 그 답을 알 수 없습니다. Python과 JavaScript 내보내기는 Coppice와 같은 답을 냅니다.',
  'sql-letter-case': (p) =>
    `${listed(p.columns)} 열의 값은 트리와 같은 대소문자로 쓰세요. 대소문자가 다르면 Coppice와 달리 데이터베이스는 새로운 값으로 볼 수 있습니다.`,
  'sql-nesting': (p) =>
    `이 쿼리는 CASE 식을 ${p.depth}겹으로 중첩하므로 3.46 이전의 SQLite가 거부할 수 있습니다. 더 새로운 SQLite나 PostgreSQL을 쓰거나 가지치기를 하세요.`,
  'drawing-cut': (p) =>
    `잎이 ${formatCount(p.leaves)}개인 이 트리는 너무 크거나 깊어서 윗부분만 그렸습니다. 규칙과 Graphviz 내보내기에는 전체가 들어 있습니다.`,
};
