import { once } from 'node:events';
import { createServer } from 'node:http';
import { pathToFileURL } from 'node:url';
import { callMain } from './support/bridge.ts';
import { expect, test } from './support/fixture.ts';

/** A server on this computer that counts who reaches it. */
async function listen() {
  const server = createServer((_, response) => response.end()).unref();
  let connections = 0;
  server.on('connection', () => connections++).listen(0, '127.0.0.1');
  await once(server, 'listening');
  return { url: `http://127.0.0.1:${server.address().port}/`, connections: () => connections };
}

test('the page is sandboxed, and has the bridge but no Node', async ({ app }) => {
  const preferences = await app.electron.evaluate(({ BrowserWindow }) =>
    BrowserWindow.getAllWindows()[0].webContents.getLastWebPreferences(),
  );
  expect(preferences).toMatchObject({
    sandbox: true,
    contextIsolation: true,
    nodeIntegration: false,
  });

  const globals = await app.page.evaluate(() => ({
    node: ['require', 'process', 'Buffer'].filter((name) => name in window),
    bridge: Object.keys(window.coppice).sort(),
  }));
  expect(globals).toEqual({ node: [], bridge: ['call', 'cancel', 'chooseDropped', 'onAppEvent'] });
});

test('the page runs no script but its own', async ({ app }) => {
  const planted = pathToFileURL(app.writeFile('planted.js', 'window.ran = true')).href;
  const ran = await app.page.evaluate(async (src) => {
    document.head.append(
      Object.assign(document.createElement('script'), { text: 'window.ran = true' }),
    );
    await new Promise((settled) => {
      const events = { onload: settled, onerror: settled };
      document.head.append(Object.assign(document.createElement('script'), { src, ...events }));
    });
    return 'ran' in window;
  }, planted);

  expect(ran).toBe(false);
  expect(app.errors.splice(0).join()).toContain('Content Security Policy');
});

test('neither the page nor its session reaches a server', async ({ app }) => {
  const server = await listen();
  const fromPage = app.page.evaluate((url) => fetch(url, { mode: 'no-cors' }), server.url);
  await expect(fromPage).rejects.toThrow('Failed to fetch');
  const fromSession = app.electron.evaluate(({ net }, url) => net.fetch(url), server.url);
  await expect(fromSession).rejects.toThrow('ERR_BLOCKED_BY_CLIENT');

  expect(server.connections()).toBe(0);
  expect(app.errors.splice(0).join()).toContain('Content Security Policy');
});

test('the page cannot navigate, open a window or gain a permission', async ({ app }) => {
  const server = await listen();
  expect(await app.page.evaluate((url) => window.open(url), server.url)).toBeNull();
  expect(await app.page.evaluate(() => Notification.requestPermission())).toBe('denied');

  const navigation = await app.electron.evaluate(async ({ BrowserWindow }, url) => {
    const { webContents } = BrowserWindow.getAllWindows()[0];
    const attempt = new Promise((resolve) => webContents.once('will-navigate', resolve));
    await webContents.executeJavaScript(`location.href = ${JSON.stringify(url)}`);
    return { prevented: (await attempt).defaultPrevented, url: webContents.getURL() };
  }, server.url);

  expect(navigation).toEqual({ prevented: true, url: 'coppice://app/index.html' });
  expect(app.electron.windows()).toHaveLength(1);
  expect(server.connections()).toBe(0);
});

test('the page cannot name a file that the user did not choose', async ({ app }) => {
  const path = app.writeFile('private.csv', 'a,b\n1,2\n');
  const refusal = { ok: false, problem: { code: 'file-not-chosen' } };

  expect(await callMain(app, 'datasets.import', { token: path })).toMatchObject({ ok: false });
  expect(await callMain(app, 'datasets.import', { token: crypto.randomUUID() })).toMatchObject(
    refusal,
  );
  const madeUp = app.page.evaluate(
    (name) => window.coppice.chooseDropped(new File([], name)),
    path,
  );
  expect(await madeUp).toMatchObject(refusal);

  await app.answerOpenDialog(path);
  const { value } = await callMain(app, 'app.chooseFile');
  expect(value).toEqual({ name: 'private.csv', token: expect.not.stringContaining('private') });
});

test('a request outside the contract is refused', async ({ app }) => {
  expect(await callMain(app, 'datasets.get', { id: 'one' })).toMatchObject({
    ok: false,
    problem: { code: 'invalid-request', params: { detail: expect.stringContaining('id') } },
  });

  expect(await callMain(app, 'constructor')).toMatchObject({ ok: false });
  await expect.poll(() => app.errors.join()).toContain('no channel named constructor');
  app.errors.length = 0;
});
