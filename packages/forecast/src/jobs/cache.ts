import * as jobs from '@gold/jobs/node';
import type { Executor } from '../pipeline/job.ts';
import { computeBuildId } from './build-id.ts';
import { parseResult } from './job-schema.ts';

/**
 * Stores each job's result in `directory` under the hash of the job, so that an interrupted run resumes and a repeated
 * one is fast. The directory may be deleted at any time, including during a run.
 */
export async function withCache(executor: Executor, directory: string): Promise<Executor> {
  return jobs.withCache(executor, directory, { buildId: computeBuildId(), parseResult });
}
