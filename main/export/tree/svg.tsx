import font from '@fontsource-variable/inter/files/inter-latin-wght-normal.woff2?inline';
import { renderToStaticMarkup } from 'react-dom/server';
import { INK } from '#shared/drawing/ink.ts';
import { TreeSvg } from '#shared/drawing/tree-svg.tsx';
import type { Messages } from '#shared/i18n/en/index.ts';
import type { Model } from '#shared/model/tree.ts';
import { leafCount, treeDepth } from '#shared/tree/nodes.ts';
import { oneLine, onePathWarnings, warningLines, type Exported } from './exported.ts';

/** The largest trees that are drawn whole. A picture of more would be too fine to read. */
const ROOM = { svg: { leaves: 2000, depth: 200 }, png: { leaves: 100, depth: 60 } };
const LEAVES_OF_A_TOP = 40;

const STYLE = `svg { background: ${INK.paper}; }
@font-face { font-family: Inter; font-weight: 100 900; src: url(${font}); }`;

export function treeToSvg(model: Model, text: Messages, use: keyof typeof ROOM): Exported {
  const leaves = leafCount(model.tree);
  const isWhole = leaves <= ROOM[use].leaves && treeDepth(model.tree) <= ROOM[use].depth;
  const warnings = onePathWarnings(model);
  const notes = warnings.length > 0 ? warningLines(text, warnings) : [text.treeExports.otherwise];
  if (!isWhole) warnings.push({ code: 'drawing-cut', params: { leaves } });
  const markup = renderToStaticMarkup(
    <TreeSvg model={model} text={text} mostLeaves={isWhole ? Infinity : LEAVES_OF_A_TOP}>
      <desc>{notes.join(' ')}</desc>
      <style>{STYLE}</style>
    </TreeSvg>,
  );
  // XML has no way to write most control characters.
  return { text: oneLine(markup), warnings };
}
