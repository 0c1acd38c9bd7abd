import { availableParallelism } from 'node:os';
import { pathToFileURL } from 'node:url';
import { checkInteger, checkOptions, InputError } from '@gold/internal';
import type { Tinypool } from 'tinypool';
import type { ClosableExecutor } from '../executor.ts';
import { createLimiter } from '../limiter.ts';

export interface PoolOptions {
  /** The maximum number of threads, up to 256. Default: `getDefaultThreadCount()`. */
  threads?: number;
  /** The milliseconds after which an idle thread ends. By default it lasts until the pool is closed. */
  idleTimeout?: number;
}

/** Each thread loads its own copy of the handlers' code, so memory grows with their number. */
const MAX_DEFAULT_THREADS = 8;
const MAX_THREADS = 256;
/** The longest delay that `setTimeout` accepts. */
const MAX_TIMEOUT_MS = 2 ** 31 - 1;

/** One for each core, up to eight. */
export function getDefaultThreadCount(): number {
  return Math.min(availableParallelism(), MAX_DEFAULT_THREADS);
}

function resolveModuleUrl(workerModule: string | URL): string {
  if (workerModule instanceof URL) return workerModule.href;
  if (typeof workerModule !== 'string')
    throw new InputError(`createPool: workerModule must be a path or a file URL, got ${typeof workerModule}`);
  return workerModule.startsWith('file:') ? workerModule : pathToFileURL(workerModule).href;
}

/**
 * Runs jobs on worker threads, each of which calls the default export of `workerModule`. Nothing is loaded before the
 * first job, and a thread starts only when a job finds the others busy. Idle threads do not keep the process alive.
 *
 * @example await using pool = createPool(new URL('./worker.js', import.meta.url), { threads: 4 });
 */
export function createPool<Job, Result>(
  workerModule: string | URL,
  options: PoolOptions = {},
): ClosableExecutor<Job, Result> {
  checkOptions('createPool', options, ['threads', 'idleTimeout']);
  const { threads = getDefaultThreadCount(), idleTimeout = MAX_TIMEOUT_MS } = options;
  checkInteger('createPool', 'threads', threads, 1, MAX_THREADS);
  checkInteger('createPool', 'idleTimeout', idleTimeout, 0, MAX_TIMEOUT_MS);
  const filename = resolveModuleUrl(workerModule);
  // Tinypool starts a thread only on submission, so jobs queued there would wait forever after a thread crashed.
  const limit = createLimiter(threads);
  const runningJobs = new Set<PromiseWithResolvers<Result>>();
  let startedPool: Promise<Tinypool> | undefined;
  let isOpen = true;

  async function startPool(): Promise<Tinypool> {
    const { Tinypool } = await import('tinypool');
    // The parent's flags are not passed on, because some, such as --input-type, stop a worker from starting.
    const pool = new Tinypool({ minThreads: 0, maxThreads: threads, idleTimeout, execArgv: [] });
    // A thread failed outside a job. If it was starting, a job that waits for it would otherwise never settle.
    return pool.on('error', (error) => {
      for (const { reject } of runningJobs) reject(error);
    });
  }

  async function runOnThread(job: Job): Promise<Result> {
    if (isOpen) startedPool ??= startPool();
    const pool = await startedPool;
    if (!isOpen || !pool) throw new InputError('createPool: the pool was closed before the job started');
    const running = Promise.withResolvers<Result>();
    runningJobs.add(running);
    // With `filename` in the pool's options, a failed import would crash the thread instead of rejecting the job.
    pool.run(job, { filename }).then(running.resolve, running.reject);
    return running.promise.finally(() => runningJobs.delete(running));
  }

  async function close(): Promise<void> {
    isOpen = false;
    await (await startedPool)?.destroy();
  }
  return { run: (job) => limit(() => runOnThread(job)), close, [Symbol.asyncDispose]: close };
}
