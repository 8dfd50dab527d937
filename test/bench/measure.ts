// Runs one measure, and prints its time and the process's peak memory.
// A measure sets itself up, and returns the work to be timed. That may return figures of its own.
import { growingMeasures } from './measure-growing.ts';
import { loadingMeasures } from './measure-loading.ts';

const [name, ...args] = process.argv.slice(2);
const work = await { ...loadingMeasures, ...growingMeasures }[name](...args);
const started = performance.now();
const figures = await work();
const seconds = (performance.now() - started) / 1000;
console.log(JSON.stringify({ seconds, bytes: process.resourceUsage().maxRSS * 1024, ...figures }));
process.exit();
