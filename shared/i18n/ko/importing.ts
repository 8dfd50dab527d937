import type * as english from '../en/importing.ts';
import { counted } from './phrases.ts';

export const importProblems: typeof english.importProblems = {
  'nothing-to-paste': () =>
    '클립보드에 텍스트가 없습니다. 스프레드시트에서 셀을 복사한 뒤 다시 붙여 넣으세요.',
};

export const importing: typeof english.importing = {
  open: '파일 열기',
  paste: '표 붙여넣기',
  pasted: '붙여 넣은 표',
  drop: '표를 놓으면 열립니다',
  title: (fileName) => `${fileName} 읽는 방식`,
  submit: '가져오기',
  reread: '다시 읽기',
  keep: '읽은 대로 두기',
  keepsTrees: '트리가 있는 데이터셋은 그대로 두고, 새로 읽은 것을 따로 추가합니다.',
  lateQuestions: '파일을 모두 읽었는데 뒤쪽 행에 확인할 점이 있습니다.',
  opening: (columns) =>
    `열 ${counted(columns)}. 파일의 앞부분만 보여 주며, 유형은 모든 행을 보고 정합니다.`,
  table: '미리 보기',
  typeOf: (column) => `${column}의 유형`,
  more: (count) => `그 밖에 참고 ${counted(count)}가 더 있습니다.`,
  form: {
    automatic: '자동',
    sheet: '시트',
    header: '첫 행',
    headers: { true: '열 이름', false: '데이터' },
    delimiter: '구분자',
    decimal: '소수점 기호',
    decimals: { '.': '마침표: 1,234.5', ',': '쉼표: 1.234,5' },
    dateOrder: '날짜 순서',
    dateOrders: { dmy: '일 먼저: 31/12', mdy: '월 먼저: 12/31' },
    encoding: '인코딩',
    skip: '건너뛸 줄 수',
    missing: '결측값 표시',
    missingHint: '쉼표와 공백으로 구분',
    keepCase: '대소문자 구분',
    skipBadRows: '잘못된 행은 세고 건너뛰기',
  },
  encodings: {
    names: {
      'utf-8': 'UTF-8',
      cp949: 'CP949(한국어)',
      'windows-1252': 'Windows-1252(서유럽어)',
      shift_jis: 'Shift JIS(일본어)',
      gbk: 'GBK(중국어)',
      'utf-16le': 'UTF-16',
      'utf-16be': 'UTF-16, 빅 엔디언',
    },
    ask: (encoding) =>
      `이 파일은 ${encoding.toUpperCase()} 텍스트가 아닙니다. 글자가 바르게 보이는 인코딩을 고르세요.`,
    unreadable: '이 인코딩으로는 읽을 수 없음',
  },
  answers: {
    missing: '결측값으로 처리',
    category: '범주 열로 읽기',
    skipBadRows: '이런 행 건너뛰기',
    noHeader: '데이터로 읽기',
    undoType: '파일 내용으로 유형 정하기',
  },
  retype: { label: '유형', keepsTrees: '이미 만든 트리는 만들 때의 유형을 그대로 씁니다.' },
};
