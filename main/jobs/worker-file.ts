/** The build puts each worker's entry beside the code that starts it. */
export function workerFile(name: 'job-worker' | 'executor-worker'): URL {
  return new URL(`${name}.js`, import.meta.url);
}
