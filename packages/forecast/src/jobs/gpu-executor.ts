import { checkChoice, checkOptions } from '@gold/internal';
import { createLimiter } from '@gold/jobs';
import type { Executor, FitJob, Job } from '../pipeline/job.ts';
import { createInlineExecutor, runJob } from './run-job.ts';

/** The most networks that train in the same dispatches. It bounds the memory in use on the host and on the GPU. */
export const WEBGPU_CONCURRENCY: number = 32;

export interface GpuExecutor extends Executor {
  /** A description of the hardware. */
  hardware: string;
  /** False when the processor does the work, as under a software adapter. */
  gpu: boolean;
}

export function isNetworkJob(job: Job): job is FitJob {
  return job.kind === 'fit' && ['network', 'series-network'].includes(job.learner);
}

/**
 * An executor that fits the networks on a GPU route from this thread. On `webgpu`, seeds, folds and tuning trials of one
 * shape train together. All other jobs go to `options.executor`, or else run on this thread. It rejects, saying what to
 * install, if the route cannot start. Its results differ from `simd`'s by rounding, so keep them out of a shared cache.
 * `options.signal` aborts the networks' fits.
 */
export async function createGpuExecutor(
  backend: 'cuda' | 'webgpu',
  options: { executor?: Executor; signal?: AbortSignal } = {},
): Promise<GpuExecutor> {
  checkChoice('createGpuExecutor', 'backend', backend, ['cuda', 'webgpu']);
  checkOptions('createGpuExecutor', options, ['executor', 'signal']);
  const { executor = createInlineExecutor(), signal } = options;
  const { hardware, gpu } = await (await import('@gold/qrlstm')).checkBackend(backend);
  const queue = createLimiter(backend === 'webgpu' ? WEBGPU_CONCURRENCY : 1);
  return {
    hardware,
    gpu,
    run: (job) =>
      isNetworkJob(job)
        ? queue(() => runJob({ ...job, context: { ...job.context, backend, signal } }))
        : executor.run(job),
  };
}
