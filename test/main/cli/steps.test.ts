import { expect, test } from 'vitest';
import { commandLine } from './run-cli.ts';

const WINES = 'acid,pay,quality\n1,<=50K,4\n2,<=50K,5\n8,<=50K,7\n9,<=50K,8\n5,>50K,8\n';
const GROW = 'train t.csv --target quality --prune none --validate none';

test('a tree grows on filtered rows with a cut, which evaluate applies again', () => {
  const cli = commandLine({ 't.csv': WINES });
  const steps = '--where pay=<=50K --where acid>1 --cut 7';
  const { training } = cli.json(`${GROW} ${steps} --out m.json --report r.html`);
  expect(training).toMatchObject({ rows: 3, labels: ['< 7', '≥ 7'] });
  expect(cli.read('r.html')).toMatch(/Cut into .*Only where pay is/);
  expect(cli.json('evaluate m.json t.csv').classes).toMatchObject([{ support: 2 }, { support: 3 }]);
});

test('classes are merged by name, and a wrong step is refused', () => {
  const cli = commandLine({ 't.csv': WINES });
  expect(cli.json(`${GROW} --merge good=7,8`).training.labels).toEqual(['4', '5', 'good']);
  const wrong = ['--merge good=9', '--where acid', '--where acid>x', '--cut 7 --task regression'];
  expect(wrong.map((step) => cli.run(`${GROW} ${step}`).status)).toEqual([2, 2, 2, 2]);
});

test('a model remembers its filters, and counts the scored rows outside them', () => {
  const cli = commandLine({
    't.csv': WINES,
    'inside.csv': 'acid,pay,quality\n3,<=50K,4\n7,<=50K,8\n0,>50K,\n',
    'other-level.csv': 'acid,pay,quality\n3,>50K,4\n7,>50K,8\n',
    'no-column.csv': 'acid,quality\n3,4\n7,8\n',
  });
  cli.run(`${GROW} --where pay=<=50K --where acid>1 --cut 7 --out m.json`);
  const said = (file) => cli.run(`evaluate m.json ${file}`).stderr;
  expect(said('t.csv')).toContain('leave out 2 of the 5 rows');
  expect(said('inside.csv')).not.toContain('filter');
  expect(said('other-level.csv')).toContain('leave out 2 of the 2 rows');
  expect(said('no-column.csv')).toContain('grown on filtered rows');
});

test('a model remembers its groups, so evaluate gives the intervals of train --test', () => {
  const table = (isFlipped) =>
    `shop,x,y\n${Array.from({ length: 120 }, (_, row) => `s${row % 12},${row >> 2},${row < 60 === isFlipped(row % 12) ? 'a' : 'b'}`).join('\n')}`;
  const cli = commandLine({ 't.csv': table(() => false), 'new.csv': table((shop) => shop < 3) });
  const grow = 'train t.csv --target y --prune none';
  const { validation } = cli.json(`${grow} --group shop --test new.csv --out grouped.json`);
  cli.run(`${grow} --ignore shop --out plain.json`);
  const { classes } = cli.json('evaluate grouped.json new.csv');
  expect(classes).toEqual(validation.classes);
  expect(classes[0].designEffect).toBeGreaterThan(5);
  expect(cli.json('evaluate plain.json new.csv').classes[0].designEffect).toBeUndefined();
});
