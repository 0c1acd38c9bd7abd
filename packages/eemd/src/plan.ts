import { type Batch, type Modes, runBatch } from './batches.ts';
import { countPairs } from './noise.ts';

/**
 * A computation that yields its heavy work as batches and receives their sums. Each method is written once as
 * a plan, which then runs in this thread or over a pool.
 */
export type Plan<Result> = Generator<Batch, Result, Modes>;

/** Runs a plan in this thread. */
export function runPlan<Result>(plan: Plan<Result>): Result {
  let step = plan.next();
  while (!step.done) step = plan.next(runBatch(step.value, 0, countPairs(step.value.settings.trials)));
  return step.value;
}
