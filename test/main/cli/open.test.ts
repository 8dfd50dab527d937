import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { afterEach, describe, expect, test, vi } from 'vitest';
import { openDesktop } from '#main/cli/open.ts';
import { temporaryFolder } from '../../support/temporary-folder.ts';
import { commandLine } from './run-cli.ts';

function emptyRuntimeFolder() {
  const folder = temporaryFolder();
  vi.stubEnv('DISPLAY', ':0');
  vi.stubEnv('ELECTRON_OVERRIDE_DIST_PATH', folder);
  return folder;
}

afterEach(() => void vi.unstubAllEnvs());

describe.runIf(process.platform === 'linux')('opening the desktop app', () => {
  test('with no display, the command line is shown instead', async () => {
    vi.stubEnv('DISPLAY', '');
    vi.stubEnv('WAYLAND_DISPLAY', '');
    await expect(openDesktop()).rejects.toThrow(/no display[^]*npm start -- train/);
  });

  test('a runtime folder with no runtime in it is named', async () => {
    const folder = emptyRuntimeFolder();
    await expect(openDesktop()).rejects.toMatchObject({
      problem: { code: 'no-runtime', params: { detail: expect.stringContaining(folder) } },
    });
  });

  test('the runtime starts as a desktop app, and is given the file’s whole path', async () => {
    const runtime = join(emptyRuntimeFolder(), 'electron');
    const record = '#!/bin/sh\nprintf "%s\\n" "as node: $ELECTRON_RUN_AS_NODE" "$@" > "$0.log"';
    writeFileSync(runtime, record, { mode: 0o755 });
    await openDesktop('package.json');
    const lines = readFileSync(`${runtime}.log`, 'utf8').trimEnd().split('\n');
    expect([lines[0], lines[1], lines.at(-1)]).toEqual([
      'as node: ',
      resolve('.'),
      resolve('package.json'),
    ]);
  });

  test.each([
    ['ends', 'exit 0'],
    ['crashes', 'kill -KILL $$'],
    ['is interrupted', 'kill -INT $PPID'],
  ])('no copy of standard input is left when the app %s', (_, ending) => {
    const runtime = join(emptyRuntimeFolder(), 'electron');
    writeFileSync(runtime, `#!/bin/sh\nfor last; do :; done\ncat "$last"\n${ending}`, {
      mode: 0o755,
    });
    const [cli, temporary] = [commandLine(), temporaryFolder()];
    vi.stubEnv('TMPDIR', temporary);
    expect(cli.run('open -', 'a,b\n1,2\n').stdout).toBe('a,b\n1,2\n');
    expect(readdirSync(temporary)).toEqual([]);
  });
});
