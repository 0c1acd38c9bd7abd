import { checkInteger } from '@gold/internal';

/** Runs `task` once a slot is free, and settles as it does. */
export type Limiter = <Result>(task: () => Result | Promise<Result>) => Promise<Result>;

/** Starts tasks in order on this thread, at most `concurrency` at a time. `Infinity` sets no limit. */
export function createLimiter(concurrency: number = 1): Limiter {
  if (concurrency !== Infinity) checkInteger('createLimiter', 'concurrency', concurrency, 1, Number.MAX_SAFE_INTEGER);
  const waiting: (() => void)[] = [];
  let runningCount = 0;
  return async (task) => {
    if (runningCount < concurrency) runningCount++;
    else await new Promise<void>((resolve) => waiting.push(resolve));
    try {
      // The caller queues all its tasks before the first one blocks the thread.
      return await Promise.resolve().then(task);
    } finally {
      // A waiting task takes over this one's slot.
      const startNext = waiting.shift();
      if (startNext) startNext();
      else runningCount--;
    }
  };
}
