import { describe, expect, test } from 'vitest';
import { commandLine } from './run-cli.ts';

const TABLE = `x,y\n${'1.5,low\n9.5,high\n'.repeat(200)}`;
const GROW = 'coppice train p.csv --target y --prune none --validate none';
const LINKS =
  'ln -s p.csv soft.csv; ln p.csv hard.csv; ln -s . here; ln -s m.json soft.json; ln -s new.json ahead.json';

let model;

function folder() {
  model ??= commandLine({ 'p.csv': TABLE }).shell(`${GROW} --out m.json >said; cat m.json`).stdout;
  const files = { 'p.csv': TABLE, 't.csv': TABLE, 'm.json': model };
  const cli = commandLine(files);
  cli.shell(LINKS);
  const changed = () => Object.keys(files).filter((name) => cli.read(name) !== files[name]);
  return { ...cli, changed };
}

describe.skipIf(process.platform === 'win32')('outputs', () => {
  test.each([
    [`${GROW} --report soft.csv`, /soft\.csv.*same file as .p\.csv., an input/],
    [`${GROW} --report hard.csv`, /hard\.csv.*p\.csv/],
    [`${GROW} --test t.csv --out here/t.csv`, /here\/t\.csv.*an input/],
    ['coppice train - --target y --out p.csv < p.csv', /p\.csv.*standard input/],
    ['coppice score /dev/stdin --actual y --predicted y --report p.csv < p.csv', /an input/],
    ['coppice predict m.json p.csv --out soft.json', /soft\.json.*m\.json/],
    ['coppice predict m.json p.csv >> hard.csv', /standard output.*p\.csv/],
    ['coppice evaluate m.json p.csv --report soft.json', /an input/],
    ['coppice export m.json --format sql >> m.json', /standard output.*m\.json/],
    ['coppice inspect - < p.csv >> p.csv', /standard output.*standard input/],
    ['coppice splits p.csv --target y >> p.csv', /standard output/],
    ['coppice open p.csv >> p.csv', /standard output/],
    ['coppice inspect p.csv 2>> p.csv', /Standard error leads into an input/],
    ['coppice inspect p.csv >> p.csv 2>&1', /^$/],
    [`${GROW} --out here/new.json --report new.json`, /one output would replace the other/],
    [`${GROW} --out ahead.json --report new.json`, /one output would replace the other/],
    [`${GROW} --out new.json > new.json`, /same file as .standard output/],
    [`ln -s loop loop; ${GROW} --out loop`, /loop.*too many symbolic links/],
  ])('%s is refused', (line, message) => {
    const { shell, changed } = folder();
    const { status, stdout, stderr } = shell(line);
    expect({ status, said: stdout + stderr, changed: changed() }).toEqual({
      status: 2,
      said: expect.stringMatching(message),
      changed: [],
    });
  });

  test('both streams may be added to one log, and an earlier output replaced', () => {
    const { shell, read } = folder();
    const line = `echo first > log; ${GROW} --out soft.json >> log 2>&1 < p.csv`;
    expect(shell(line).status).toBe(0);
    expect(read('log')).toMatch(/^first\n.*Wrote soft\.json\.\n$/s);
  });

  test.each([
    'coppice inspect p.csv --head 400 > cut.txt',
    'coppice predict m.json p.csv > cut.txt',
    'coppice predict m.json p.csv --out cut.txt',
    'coppice export m.json --format python > cut.txt',
    'coppice export m.json --format python --out cut.txt',
    'coppice train --help > cut.txt',
  ])('%s fails when it is cut short', (line) => {
    const { status, stderr } = folder().shell(`ulimit -f 1; ${line}`);
    expect(status).toBe(2);
    expect(stderr).toMatch(process.platform === 'linux' ? /cut\.txt.*larger than/ : /larger than/);
  });
});
