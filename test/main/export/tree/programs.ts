import { spawnSync } from 'node:child_process';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect } from 'vitest';
import { exportTree } from '#main/export/tree/export-tree.ts';
import { temporaryFolder } from '../../../support/temporary-folder.ts';

// Each prints the answers, or the error, for the rows of each module.
const RUNNERS = {
  javascript: {
    extension: 'mjs',
    command: [
      'node',
      '--input-type=module',
      '-e',
      `
      import { readFileSync } from 'node:fs';
      const all = [];
      for (const [at, rows] of JSON.parse(readFileSync(0, 'utf8')).entries()) {
        const { predict } = await import('./tree' + at + '.mjs');
        all.push(rows.map((row) => { try { return predict(row); } catch (error) { return error.message; } }));
      }
      console.log(JSON.stringify(all));`,
    ],
  },
  python: {
    extension: 'py',
    command: [
      'python3',
      '-W',
      'error',
      '-c',
      `
import json, sys
def answer(at, row):
    try: return __import__(f"tree{at}").predict(row)
    except ValueError as error: return str(error)
trials = json.load(sys.stdin.buffer, parse_int=float)
print(json.dumps([[answer(at, row) for row in rows] for at, rows in enumerate(trials)]))`,
    ],
  },
};

export function runPrograms(format, models, rows) {
  const {
    extension,
    command: [program, ...words],
  } = RUNNERS[format];
  const cwd = temporaryFolder();
  for (const [at, model] of models.entries())
    writeFileSync(join(cwd, `tree${at}.${extension}`), exportTree({ model, format }).text);
  const { stdout, stderr } = spawnSync(program, words, {
    cwd,
    input: JSON.stringify(rows),
    encoding: 'utf8',
  });
  expect(stderr).toBe('');
  return JSON.parse(stdout);
}
