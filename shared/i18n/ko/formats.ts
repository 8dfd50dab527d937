import type * as english from '../en/formats.ts';
import { counted, listed, quote } from './phrases.ts';

const KINDS = { gzip: 'gzip 파일', xlsx: 'Excel 파일', parquet: 'Parquet 파일' };
const UNITS = { row: '행', column: '열', cell: '셀' };
const FOREIGN_KINDS = {
  xls: 'Excel 97–2003 통합 문서(.xls) 같은 옛 Office 파일입니다. 표를 .xlsx나 CSV로 저장하세요.',
  spreadsheet: '스프레드시트이지만 .xlsx 통합 문서가 아닙니다. .xlsx나 CSV로 저장하세요.',
  archive: '압축 파일입니다. 압축을 풀고 안에 든 표를 여세요.',
  arrow: 'Arrow(Feather) 파일입니다. 표를 Parquet이나 CSV로 저장하세요.',
  database: 'SQLite 데이터베이스입니다. 표를 CSV로 내보내세요.',
  document: '표가 아니라 문서나 그림입니다. CSV, .xlsx, Parquet 파일을 고르세요.',
};

export const formatProblems: typeof english.formatProblems = {
  'foreign-file': (p) => `이 파일은 ${FOREIGN_KINDS[p.kind]}`,
  'damaged-file': (p) =>
    `${KINDS[p.kind]}이 손상되었거나 불완전합니다(${p.detail}). 다시 복사하거나 내보내세요.`,
  'encrypted-file': (p) =>
    `${KINDS[p.kind]}이 암호화되어 있습니다. 암호 없는 사본을 저장해서 여세요.`,
  'unpacks-too-large': (p) =>
    `${KINDS[p.kind]}의 압축을 풀면 한도인 ${counted(p.limit / 2 ** 20, 'MB')}를 넘습니다. 행이나 열을 줄여 내보내거나 일반 CSV로 저장하세요.`,
  'declares-too-many': (p) =>
    `표의 ${UNITS[p.unit]}이 ${counted(p.count)}로, 한도인 ${counted(p.limit)}를 넘습니다. 일부만 내보내세요.`,
  'no-such-sheet': (p) =>
    `통합 문서에 ${quote(p.sheet)} 시트가 없습니다. ${listed(p.sheets)} 중에서 고르세요.`,
  'empty-sheet': (p) =>
    `${quote(p.sheet)} 시트가 비어 있습니다. ${listed(p.sheets)} 중에서 표가 있는 시트를 고르세요.`,
  'only-nested-columns': (p) =>
    `단순한 값이 든 열이 없습니다: ${listed(p.columns)}. 리스트와 레코드를 각각의 열로 펼친 뒤 다시 내보내세요.`,
};

export const formatWarnings: typeof english.formatWarnings = {
  'other-sheets': (p) =>
    `${quote(p.sheet)} 시트를 읽었습니다. 통합 문서에는 ${listed(p.others)} 시트도 있습니다.`,
  'error-cells': (p) =>
    `수식 오류가 있는 셀 ${counted(p.cells)}를 결측으로 읽었습니다. 첫 오류는 ${p.row}행의 ${quote(p.text)}입니다.`,
  'uncalculated-cells': (p) =>
    `저장된 결과가 없는 수식 ${counted(p.cells)}를 결측으로 읽었습니다. 스프레드시트에서 열어 저장하면 계산됩니다.`,
  'nested-columns': (p) =>
    `리스트나 레코드 같은 복합 값이 든 열은 제외했습니다: ${listed(p.columns)}.`,
};
