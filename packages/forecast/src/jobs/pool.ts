import { createRequire } from 'node:module';
import type { ClosableExecutor } from '@gold/jobs';
import * as jobs from '@gold/jobs/node';
import type { Job, JobResult } from '../pipeline/job.ts';

export { getDefaultThreadCount } from '@gold/jobs/node';

export type Pool = ClosableExecutor<Job, JobResult>;

export function resolveWorkerModule(): string {
  return createRequire(import.meta.url).resolve('@gold/forecast/worker');
}

/** A pool of worker threads, to pass as `executor`. They start as jobs need them. Default: one for each core, up to eight. */
export async function createPool(options: jobs.PoolOptions = {}): Promise<Pool> {
  return jobs.createPool(resolveWorkerModule(), options);
}
