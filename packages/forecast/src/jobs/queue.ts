import { checkOptions } from '@gold/internal';
import * as jobs from '@gold/jobs/queue';
import type { Job, JobResult } from '../pipeline/job.ts';
import { computeBuildId } from './build-id.ts';
import { parseJob, parseResult } from './job-schema.ts';
import { type Pool, resolveWorkerModule } from './pool.ts';

export type QueueOptions = Pick<jobs.QueueOptions<JobResult>, 'onIdle'>;
export type WorkerOptions = Pick<jobs.WorkerOptions<Job>, 'threads' | 'onEvent'>;

/** Only processes of one build share a queue, since others could compute different results. */
function getQueueName(): string {
  return `gold-${computeBuildId()}`;
}

function describeJob(job: Job): string {
  return job.kind === 'fit' ? job.learner : job.kind;
}

/** An executor that sends jobs to `startWorker` processes through Redis. Results last a day, so a restarted run resumes. */
export async function connectQueue(url: string, options: QueueOptions = {}): Promise<Pool> {
  checkOptions('connectQueue', options, ['onIdle']);
  return jobs.connectQueue(url, { ...options, queueName: getQueueName(), parseResult });
}

/** Takes jobs from Redis until it is closed. It needs no file of the study, since each job contains its own data. */
export async function startWorker(url: string, options: WorkerOptions = {}): Promise<jobs.QueueWorker> {
  checkOptions('startWorker', options, ['threads', 'onEvent']);
  return jobs.startWorker(url, resolveWorkerModule(), { ...options, queueName: getQueueName(), parseJob, describeJob });
}
