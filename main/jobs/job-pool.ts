import { Worker } from 'node:worker_threads';
import type { OnProgress } from '#shared/model/progress.ts';
import { fromProblem, InputError } from '#shared/problem.ts';
import { type JobReply, workerFile, type JobContext } from './job.ts';

type JobList = Record<string, (input: never, context: JobContext) => unknown>;
type Result<Job> = Job extends (...args: never[]) => infer Value ? Awaited<Value> : never;

export type Run<Jobs extends JobList> = <Name extends keyof Jobs>(
  name: Name,
  input: Parameters<Jobs[Name]>[0],
) => Promise<Result<Jobs[Name]>>;

/** Left alone, it grows to hold over 100 MB of cells that have already been parsed. */
const SMALL_NURSERY = { maxYoungGenerationSizeMb: 24 };
/** Enough for all that one click on a node asks at once. */
const MOST_IDLE = 4;
/** A cancelled job that ends this soon keeps its thread, and the code that it has warmed up. */
const GRACE_MS = 150;

/** Gives each running job a thread of its own, so that cancelling or losing one harms no other. */
export class JobPool<Jobs extends JobList> {
  readonly #file: URL;
  /** Each thread, and the jobs whose code it has warmed up. */
  readonly #all = new Map<Worker, Set<keyof Jobs>>();
  #idle: Worker[] = [];

  constructor(file = workerFile('job-worker')) {
    this.#file = file;
  }

  async run<Name extends keyof Jobs>(
    name: Name,
    input: Parameters<Jobs[Name]>[0],
    { signal, onProgress }: { signal: AbortSignal; onProgress: OnProgress },
  ): Promise<Result<Jobs[Name]>> {
    signal.throwIfAborted();
    const worker = this.#take(name);
    return new Promise((resolve, reject) => {
      let killing: NodeJS.Timeout | undefined;
      const onAbort = (): void => {
        reject(new InputError('cancelled', {}));
        killing = setTimeout(() => {
          detach();
          void worker.terminate();
        }, GRACE_MS);
      };
      const onDeath = (cause: Error | number): void => {
        detach();
        reject(cause instanceof Error ? cause : new Error('a worker thread stopped'));
      };
      const onReply = (reply: JobReply<Result<Jobs[Name]>>): void => {
        if ('progress' in reply) {
          if (!signal.aborted) onProgress(reply.progress);
          return;
        }
        detach();
        this.#release(worker);
        if ('problem' in reply) reject(fromProblem(reply.problem));
        else resolve(reply.result);
      };
      const detach = (): void => {
        clearTimeout(killing);
        signal.removeEventListener('abort', onAbort);
        worker.off('message', onReply).off('error', onDeath).off('exit', onDeath);
      };
      worker.postMessage({ name, input });
      signal.addEventListener('abort', onAbort);
      worker.on('message', onReply).on('error', onDeath).on('exit', onDeath);
    });
  }

  async close(): Promise<void> {
    await Promise.all([...this.#all.keys()].map((worker) => worker.terminate()));
  }

  /** Prefers a thread that has done such a job before, and leaves one started for the next. */
  #take(name: keyof Jobs): Worker {
    const warm = this.#idle.findLast((idle) => this.#all.get(idle)?.has(name));
    const worker = warm ?? this.#idle.at(-1) ?? this.#start();
    this.#all.get(worker)?.add(name);
    this.#idle = this.#idle.filter((other) => other !== worker);
    if (this.#idle.length === 0) this.#idle.push(this.#start());
    return worker;
  }

  #start(): Worker {
    const worker = new Worker(this.#file, { resourceLimits: SMALL_NURSERY });
    const forget = (): void => {
      this.#all.delete(worker);
      this.#idle = this.#idle.filter((other) => other !== worker);
    };
    this.#all.set(worker, new Set());
    return worker.on('error', forget).on('exit', forget);
  }

  #release(worker: Worker): void {
    this.#idle.push(worker);
    if (this.#idle.length > MOST_IDLE) void this.#idle.shift()?.terminate();
  }
}
