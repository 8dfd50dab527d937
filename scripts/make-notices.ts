import { existsSync } from 'node:fs';
import { readFile, rm, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import manifest from '../package.json' with { type: 'json' };

interface Licence {
  name: string;
  version: string;
  identifier?: string;
  text?: string;
}

/** Where the bundler lists the packages that went into each bundle. */
export const LICENCE_LIST = 'licences.json';

const RUNTIME = `Coppice runs on Electron (MIT) and Chromium. Their licences come with the runtime, in
LICENSE.electron.txt (or LICENSE) and LICENSES.chromium.html. SQLite is in the public domain.`;

const read = (...path: string[]) => readFile(join(...path), 'utf8');

/** Writes the page that About opens: the terms of Coppice and of everything that ships in it. */
export async function makeNotices(): Promise<void> {
  const licences = await Promise.all([
    ...['out/main', 'out/renderer'].map(takeBundled),
    ...Object.keys(manifest.dependencies).map(readInstalled),
  ]);
  const packages = new Map(
    licences.flat().map((licence) => [`${licence.name} ${licence.version}`, licence]),
  );
  // Many packages share one text, which is given once.
  const titlesByText = new Map<string, string[]>();
  const sorted = [...packages].sort(([a], [b]) => a.localeCompare(b, 'en'));
  for (const [title, { name, identifier, text = '' }] of sorted) {
    // The Apache licence asks that a package's NOTICE be passed on.
    const hasNotice = existsSync(join('node_modules', name, 'NOTICE'));
    const terms = hasNotice ? `${await read('node_modules', name, 'NOTICE')}\n${text}` : text;
    titlesByText.set(terms, [...(titlesByText.get(terms) ?? []), `${title} (${identifier})`]);
  }
  const sections = [
    `Coppice ${manifest.version}\n\n${await read('LICENSE')}`,
    RUNTIME,
    await read('resources/samples/README.md'),
    ...[...titlesByText].map(([text, titles]) => `${titles.join('\n')}\n\n${text}`),
  ];
  const rule = `\n\n${'─'.repeat(80)}\n\n`;
  await writeFile('out/renderer/notices.txt', sections.map((text) => text.trim()).join(rule));
}

async function takeBundled(folder: string): Promise<Licence[]> {
  const licences = JSON.parse(await read(folder, LICENCE_LIST));
  await rm(join(folder, LICENCE_LIST));
  return licences;
}

async function readInstalled(name: string): Promise<Licence> {
  const { version, license } = JSON.parse(await read('node_modules', name, 'package.json'));
  return { name, version, identifier: license, text: await read('node_modules', name, 'LICENSE') };
}
