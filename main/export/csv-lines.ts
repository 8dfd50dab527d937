import Papa from 'papaparse';

/** What a spreadsheet would run. A signed number is not a formula, and stays a number. */
const FORMULA = /^(?! *[-+][\d.,]+(?:e[-+]?\d+)?%? *$)(?:\s*[-+=@]|[\t\r])/i;

/** Text stays text in a spreadsheet. The last line has no ending. */
export function csvLines(rows: unknown[][], newline: string): string {
  return Papa.unparse(rows, { escapeFormulae: FORMULA, newline });
}
