/** Past any of these, a file is refused. */
export const LIMITS = {
  rows: 50_000_000,
  columns: 20_000,
  cellCharacters: 1_000_000,
  /** In a column that is not plain numbers. */
  distinctTexts: 10_000_000,
  /** Of a compressed file, once unpacked. */
  unpackedBytes: 8 * 2 ** 30,
  /** Of a sheet and its texts, once unpacked. Lower, because a sheet is held in memory whole. */
  workbookBytes: 400 * 2 ** 20,
  /** A sheet's last row times its last column. */
  workbookCells: 50_000_000,
  /** The names, labels and notes of an SPSS file. */
  savDictionaryBytes: 256 * 2 ** 20,
};
