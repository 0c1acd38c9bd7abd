import { checkNoOptions } from '@gold/internal';
import { createLimiter } from '@gold/jobs';
import type { Executor, Job } from '../pipeline/job.ts';
import { runJob } from './run-job.ts';

/** A thread takes about this long to start and to compile the solvers, so less work than that is not sent to one. */
const INLINE_BUDGET_MS = 400;
/** One fit of these usually exceeds the budget. */
const SLOW_LEARNERS = ['network', 'series-network', 'forest', 'boosting'];

function isSlow(job: Job): boolean {
  return job.kind === 'denoise' || (job.kind === 'fit' && SLOW_LEARNERS.includes(job.learner));
}

/** Runs short jobs on the calling thread until they add up to a thread's start-up time, and all others on `pool`. */
export function withInlineStart(pool: Executor, options?: never): Executor {
  checkNoOptions('withInlineStart', options);
  const limit = createLimiter();
  let elapsedMs = 0;
  return {
    async run(job) {
      const result = isSlow(job)
        ? undefined
        : await limit(async () => {
            if (elapsedMs > INLINE_BUDGET_MS) return undefined;
            const start = performance.now();
            return runJob(job).finally(() => {
              elapsedMs += performance.now() - start;
            });
          });
      return result ?? pool.run(job);
    },
  };
}
