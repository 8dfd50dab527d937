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
