import { readFileSync } from 'node:fs';
import { join } from 'node:path';

const SOCKET_WATCHER = join(import.meta.dirname, 'watch-sockets.cjs');
/** Chromium's events for a request, a look-up and a connection. */
const REACHING_OUT = /^(URL_REQUEST_START_JOB|HOST_RESOLVER_MANAGER_REQUEST|(TCP|UDP)_CONNECT)$/;

/** Records what Chromium and Node ask of the network, from launch until the app has quit. */
export class NetworkWatch {
  readonly #folder: string;
  readonly #netLogs: string[] = [];

  constructor(folder: string) {
    this.#folder = folder;
  }

  get environment() {
    return { SOCKET_LOG: join(this.#folder, 'sockets.log') };
  }

  /** For one more launch. They go before the app's folder. */
  nextSwitches() {
    this.#netLogs.push(join(this.#folder, `net-log-${this.#netLogs.length}.json`));
    return ['--require', SOCKET_WATCHER, `--log-net-log=${this.#netLogs.at(-1)}`];
  }

  /** Each kind of line that the watcher wrote, once. */
  get ofNode() {
    return [...new Set(readFileSync(this.environment.SOCKET_LOG, 'utf8').trim().split('\n'))];
  }

  get ofChromium() {
    return this.#netLogs.flatMap((path) => {
      // The first line holds the names of events. Each later one is an event, and the list may be left open.
      const [first, ...lines] = readFileSync(path, 'utf8').split('\n');
      const { logEventTypes } = JSON.parse(first.replace(/,$/, '}')).constants;
      const names = new Map(Object.entries(logEventTypes).map(([name, type]) => [type, name]));
      return lines
        .filter((line) => line.startsWith('{'))
        .map((line) => JSON.parse(line.replace(/\]?,?$/, '')))
        .filter(({ type, params }) => params && REACHING_OUT.test(names.get(type)))
        .map(({ type, params }) => `${names.get(type)} ${JSON.stringify(params)}`);
    });
  }
}
