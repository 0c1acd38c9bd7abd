import { checkFunction } from './checks.ts';
import { encodeData } from './codec.ts';
import type { Executor } from './executor.ts';

/**
 * Runs the jobs that share a key once, and keeps their result in memory for the lifetime of the returned executor.
 * A job that fails runs again when it is next submitted.
 *
 * @param getKey returns `undefined` for a job that must always run. Default: the job's whole content.
 */
export function withMemoization<Job, Result>(
  executor: Executor<Job, Result>,
  getKey: (job: Job) => string | undefined = encodeData,
): Executor<Job, Result> {
  checkFunction('withMemoization', 'executor.run', executor?.run);
  checkFunction('withMemoization', 'getKey', getKey);
  const results = new Map<string, Promise<Result>>();
  return {
    async run(job) {
      const key = getKey(job);
      if (key === undefined) return executor.run(job);
      return results.getOrInsertComputed(key, () =>
        executor.run(job).catch((error: unknown) => {
          results.delete(key);
          throw error;
        }),
      );
    },
  };
}
