// A rule for the linter, which holds imports to the order that docs/architecture.md explains.
import { posix, relative, sep } from 'node:path';

/** Within each folder, a part imports only those after it. Parts on one line import none of each other. */
const ORDER = {
  '.': ['main renderer', 'shared'],
  main: ['shell cli', 'services', 'core', 'jobs', 'store', 'export', 'ingest', 'engine'],
  'main/engine': [
    'train.ts',
    'editing',
    'inspection',
    'learners',
    'validation',
    'growth',
    'metrics',
    'model',
    'data',
  ],
  renderer: ['app', 'tabs', 'parts', 'state', 'charts', 'ui'],
  'renderer/tabs': ['data tree impurity evaluation reports'],
};

/** What only some folders may import. */
const KEPT_TO = /** @type {const} */ ([
  [/^electron(\/|$)/, /^main\/shell\//],
  [/^(better-sqlite3|node:sqlite)(\/|$)/, /^main\/store\//],
  [/^main\/store\//, /^main\/(shell|services|store)\//],
  [/^node:/, /^main\/(?!engine\/)/],
]);

/** Whether a source file may import another, or a package. Paths are from the project's root. */
function mayImport(/** @type {string} */ file, /** @type {string} */ target) {
  if (KEPT_TO.some(([what, by]) => what.test(target) && !by.test(file))) return false;
  const [from, to] = [file.split('/'), target.split('/')];
  const depth = from.findIndex((part, at) => part !== to[at]);
  /** @type {Record<string, string[] | undefined>} */
  const orders = ORDER;
  const lines = orders[from.slice(0, depth).join('/') || '.'];
  if (!lines) return true;
  const [own, other] = [from, to].map((parts) =>
    lines.findIndex((line) => line.split(' ').includes(parts[depth])),
  );
  // A package has no place in the order, but every part of an ordered folder needs one.
  return depth === 0 && other < 0 ? true : own >= 0 && own < other;
}

/** @typedef {{ source?: { value?: unknown } | null }} Importing */

/** @param {{ cwd: string, filename: string, report: (fault: { node: Importing, message: string }) => void }} context */
function create(context) {
  const file = relative(context.cwd, context.filename).replaceAll(sep, '/');
  const check = (/** @type {Importing} */ node) => {
    const name = node.source?.value;
    if (typeof name !== 'string') return;
    const target = name.startsWith('.')
      ? posix.join(posix.dirname(file), name)
      : name.replace(/^#/, '');
    if (!mayImport(file, target))
      context.report({
        node,
        message: `${file} may not import ${target}: see docs/architecture.md.`,
      });
  };
  return {
    ImportDeclaration: check,
    ImportExpression: check,
    ExportNamedDeclaration: check,
    ExportAllDeclaration: check,
  };
}

export default { meta: { name: 'coppice' }, rules: { 'import-order': { create } } };
