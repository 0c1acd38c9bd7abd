import { createRequire } from 'node:module';
import { checkOptions } from '@gold/internal';
import { createLimiter } from '@gold/jobs';
import type { Executor, Job, JobResult } from '../pipeline/job.ts';
import { createGpuExecutor, type GpuExecutor, isNetworkJob, WEBGPU_CONCURRENCY } from './gpu-executor.ts';
import { getDefaultThreadCount } from './pool.ts';

/** Starting a GPU, compiling for it and timing it take seconds, so a shorter remainder stays on the pool. */
const MIN_REMAINING_MS = 10_000;

/** Whether the runtime can import its optional peer. Asking the runtime would load TensorFlow.js. */
function isWebgpuInstalled(): boolean {
  try {
    const resolveFrom = (parent: string, name: string): string => createRequire(parent).resolve(name);
    return Boolean(['@gold/qrlstm', '@gold/tfjs-runtime', 'webgpu'].reduce(resolveFrom, import.meta.url));
  } catch {
    return false;
  }
}

export interface AutoExecutorOptions {
  /** Called once, before any network's result is returned, if the GPU is chosen. */
  onGpu?(hardware: string): void;
}

/**
 * Fits the networks on `pool`, which has the default number of threads, unless they take long there and a real GPU
 * proves faster on the first of them. All networks of its lifetime come from one backend, so no result is returned
 * before the choice is made.
 */
export function createAutoExecutor(pool: Executor, options: AutoExecutorOptions = {}): Executor {
  checkOptions('createAutoExecutor', options, ['onGpu']);
  if (!isWebgpuInstalled()) return pool;
  const threadCount = getDefaultThreadCount();
  const enqueuePoolJob = createLimiter(threadCount);
  const undecidedJobs: Job[] = [];
  const trialResults = new Map<Job, Promise<JobResult>>();
  let decision: Promise<Executor> | undefined;
  let chosen: Executor | undefined;
  let poolJobCount = 0;

  async function findFasterGpu(firstResult: Promise<unknown>): Promise<GpuExecutor | undefined> {
    const start = performance.now();
    await firstResult;
    if ((performance.now() - start) * (undecidedJobs.length / threadCount - 1) < MIN_REMAINING_MS) return undefined;
    const controller = new AbortController();
    const executor = await createGpuExecutor('webgpu', { signal: controller.signal });
    if (!executor.gpu) return undefined;
    // The trial occupies this thread, which feeds the pool, so the pool's rate is taken before it.
    const poolRate = Math.max(poolJobCount, threadCount) / (performance.now() - start);
    const trialJobs = undecidedJobs.slice(0, WEBGPU_CONCURRENCY);
    const timeout = Promise.withResolvers<false>();
    const timer = setTimeout(timeout.resolve, trialJobs.length / poolRate, false);
    for (const job of trialJobs) trialResults.set(job, executor.run(job));
    const hasSucceeded = Promise.all(trialResults.values()).then(Boolean, () => false);
    const isFaster = await Promise.race([hasSucceeded, timeout.promise]);
    clearTimeout(timer);
    if (!isFaster) controller.abort();
    return isFaster ? executor : undefined;
  }

  async function chooseExecutor(firstResult: Promise<unknown>): Promise<Executor> {
    // A GPU that cannot start or run the jobs is not a candidate, and the pool reports a job's own error.
    const gpu = await findFasterGpu(firstResult).catch(() => undefined);
    if (gpu) options.onGpu?.(gpu.hardware);
    chosen = gpu ?? pool;
    return chosen;
  }

  return {
    async run(job) {
      if (!isNetworkJob(job)) return pool.run(job);
      if (chosen) return chosen.run(job);
      undecidedJobs.push(job);
      const poolResult = enqueuePoolJob(async () =>
        chosen && chosen !== pool ? undefined : pool.run(job).finally(() => poolJobCount++),
      );
      // It is not awaited if the GPU is chosen.
      poolResult.catch(() => undefined);
      decision ??= chooseExecutor(poolResult);
      const executor = await decision;
      return executor === pool ? (poolResult as Promise<JobResult>) : (trialResults.get(job) ?? executor.run(job));
    },
  };
}
