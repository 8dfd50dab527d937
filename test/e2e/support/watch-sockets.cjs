// Loaded before the app, and before each of its threads. Writes a line for each thread, and for
// each socket or look-up that Node makes in it, whichever module asks.
const { createHook } = require('node:async_hooks');
const { appendFileSync } = require('node:fs');
const { syncBuiltinESMExports } = require('node:module');
const threads = require('node:worker_threads');

const NETWORK = /^(TCP|UDP|TLS|HTTP|QUIC|GETADDRINFO|GETNAMEINFO|QUERY)/;
const note = (line) => appendFileSync(process.env.SOCKET_LOG, `${line}\n`);

note(threads.isMainThread ? 'watching main' : 'watching worker');
createHook({
  init(_, type) {
    if (NETWORK.test(type)) note(type);
  },
}).enable();

threads.Worker = class extends threads.Worker {
  constructor(file, options) {
    super(file, { ...options, execArgv: ['--require', __filename] });
  }
};
syncBuiltinESMExports();

// The app would take this file's name for a table to open.
process.argv = process.argv.filter((word) => word !== __filename);
