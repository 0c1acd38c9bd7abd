import { checkNoOptions } from '@gold/internal';
import { checkFunction } from './checks.ts';
import { createLimiter } from './limiter.ts';

/** Runs jobs. A job and its result are plain data, so any executor can replace any other. */
export interface Executor<Job, Result> {
  run(job: Job): Promise<Result>;
}

/** An executor that owns threads or a connection. */
export interface ClosableExecutor<Job, Result> extends Executor<Job, Result>, AsyncDisposable {
  /** Releases the resources, dropping any unfinished jobs. `await using` calls it at the end of the block. */
  close(): Promise<void>;
}

/** Runs jobs on the calling thread, one at a time and in the order of submission. */
export function createInlineExecutor<Job, Result>(
  runJob: (job: Job) => Result | Promise<Result>,
  options?: never,
): Executor<Job, Result> {
  checkFunction('createInlineExecutor', 'runJob', runJob);
  checkNoOptions('createInlineExecutor', options);
  const limit = createLimiter();
  return { run: (job) => limit(() => runJob(job)) };
}
