import { counted, listed, quote } from './phrases.ts';

export const treeExports = {
  title: 'Export the tree',
  menu: {
    rules: 'Tree as rules…',
    sql: 'Tree as SQL…',
    python: 'Tree as Python…',
    javascript: 'Tree as JavaScript…',
    dot: 'Tree for Graphviz…',
    svg: 'Tree as SVG…',
    png: 'Tree as PNG…',
    model: 'Model file…',
  },
  fileKind: {
    rules: 'Text',
    sql: 'SQL query',
    python: 'Python module',
    javascript: 'JavaScript module',
    dot: 'Graphviz graph',
    svg: 'SVG drawing',
    png: 'PNG picture',
    model: 'Coppice model',
  },
  newLevel: 'any new level',
  oneRule: 'A row meets exactly one rule. A new level is one that training never saw.',
  when: 'IF',
  also: 'AND',
  answer: 'THEN',
  otherwise: 'A new level, or a missing value that no branch names, takes the largest branch.',
};

export const treeExportProblems = {
  'sql-same-names': (p: { columns: string[] }) =>
    `A database cannot tell the columns ${listed(p.columns)} apart: SQLite ignores letter case, and PostgreSQL reads only 63 bytes of a name. Rename one and grow the tree again, or export Python or JavaScript.`,
  'sql-null-character': (_: object) =>
    'A name or level of this tree holds the character U+0000, which SQL cannot. Remove it from the data and grow the tree again, or export Python or JavaScript.',
  'sql-table-name': (p: { table: string }) =>
    `${quote(p.table)} is not a table’s name. Give one such as customers or sales.customers.`,
  'table-without-sql': (_: object) =>
    '--table names the table of an SQL query. Use it with --format sql, or leave it out.',
  'report-without-tree': (_: object) =>
    'This report scores two columns and holds no tree. Open a tree, or a report of one.',
  'picture-failed': (_: object) => 'The picture could not be painted. Export the tree as SVG.',
};

export const treeExportWarnings = {
  'sql-shared-rows': (_: object) =>
    'C4.5 sends a row that lacks a tested value down every branch. This query cannot, so it answers NULL for such a row. The Python and JavaScript exports answer as Coppice does.',
  'drawn-shared-rows': (_: object) =>
    'C4.5 sends a row that lacks a tested value down every branch, so no single rule or leaf gives its answer. The Python and JavaScript exports answer as Coppice does.',
  'sql-letter-case': (p: { columns: string[] }) =>
    `Write the levels of ${listed(p.columns)} in the letter case that the tree has. A database may take another case for a new level, where Coppice would match it.`,
  'sql-nesting': (p: { depth: number }) =>
    `This query nests ${p.depth} CASE expressions, which SQLite before 3.46 may refuse. Use a later SQLite or PostgreSQL, or prune the tree.`,
  'drawing-cut': (p: { leaves: number }) =>
    `A tree of ${counted(p.leaves, 'leaf', 'leaves')} and this depth is too large to draw whole, so only its top is drawn. The rules and the Graphviz export hold all of it.`,
};
