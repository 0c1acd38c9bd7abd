import { availableParallelism } from 'node:os';
import { checkInteger, InputError } from '@gold/internal';
import type { Executor } from '@gold/jobs';
import { createPool } from '@gold/jobs/node';
import { type Caller, checkOptionNames } from '../option-names.ts';
import type { Tasks } from './tasks.ts';

export interface ThreadOptions {
  /** The number of worker threads, up to 256. It never changes the result. Default: one for each core. */
  threads?: number;
  /** Rejects the call at once with the signal's reason. Each thread still ends the chunk that it is on. */
  signal?: AbortSignal;
  /** Called with the fraction of the work that is done. It increases, and ends at 1. */
  onProgress?(fraction: number): void;
}

/** The worker threads, as one call sees them. */
export interface WorkerPool {
  run<Name extends keyof Tasks>(name: Name, ...args: Parameters<Tasks[Name]>): Promise<ReturnType<Tasks[Name]>>;
  /** Cuts `count` items, each of `cost` sifted samples, into chunks, and keeps every thread busy with `work` on them. */
  spread(count: number, cost: number, work: (from: number, to: number) => Promise<void>): Promise<void>;
  report(fraction: number): void;
}

/** Sifted samples in a chunk: about 50 ms, which outweighs a message and keeps cancellation prompt. */
const CHUNK_COST = 25e6;

const MAX_THREADS = 256;

const IDLE_TIMEOUT_MS = 5000;

/** Pools by size. An idle thread does not keep the process alive, and ends after `IDLE_TIMEOUT_MS`. */
const pools = new Map<number, Executor<{ name: keyof Tasks; args: unknown[] }, unknown>>();

function createWorkerPool(threads: number, stopped: AbortSignal, onProgress: ThreadOptions['onProgress']): WorkerPool {
  const pool = pools.getOrInsertComputed(threads, () =>
    createPool(new URL('./worker.js', import.meta.url), { threads, idleTimeout: IDLE_TIMEOUT_MS }),
  );
  return {
    async run(name, ...args) {
      stopped.throwIfAborted();
      return (await pool.run({ name, args })) as ReturnType<Tasks[typeof name]>;
    },
    async spread(count, cost, work) {
      const chunks = Math.min(count, threads * Math.ceil((count * cost) / (threads * CHUNK_COST)));
      const getChunkStart = (chunk: number): number => Math.floor((chunk * count) / chunks);
      let next = 0;
      async function runChunks(): Promise<void> {
        while (next < chunks) await work(getChunkStart(next), getChunkStart(++next));
      }
      await Promise.all(Array.from({ length: threads }, runChunks));
    },
    report(fraction) {
      if (!stopped.aborted && fraction < 1) onProgress?.(fraction);
    },
  };
}

/** Runs `job` with a worker pool, and passes it the options that are not about threads. */
export async function withWorkerPool<Options extends ThreadOptions, Result>(
  caller: Caller,
  allOptions: Options,
  job: (workers: WorkerPool, options: Omit<Options, keyof ThreadOptions>) => Promise<Result>,
): Promise<Result> {
  checkOptionNames(caller, allOptions, ['threads', 'signal', 'onProgress']);
  const { threads = Math.min(availableParallelism(), MAX_THREADS), signal, onProgress, ...options } = allOptions;
  if (onProgress !== undefined && typeof onProgress !== 'function')
    throw new InputError(`${caller}: onProgress must be a function, got ${typeof onProgress}`);
  checkInteger(caller, 'threads', threads, 1, MAX_THREADS);
  if (signal !== undefined && typeof signal?.throwIfAborted !== 'function') {
    throw new InputError(`${caller}: the option signal must be an AbortSignal; the samples are the first argument`);
  }
  signal?.throwIfAborted();
  // Ending the call in any way stops its remaining chunks and removes the listener.
  const ended = new AbortController();
  try {
    const result = await new Promise<Result>((resolve, reject) => {
      signal?.addEventListener('abort', () => reject(signal.reason), { signal: ended.signal });
      job(createWorkerPool(threads, ended.signal, onProgress), options).then(resolve, reject);
    });
    onProgress?.(1);
    return result;
  } finally {
    ended.abort();
  }
}
