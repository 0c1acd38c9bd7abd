import { InputError } from '@gold/internal';
import { checkFunction } from './checks.ts';

/** One function for each `kind` of job. */
export type JobHandlers<Job extends { kind: string }, Result> = {
  [Kind in Job['kind']]: (job: Extract<Job, { kind: Kind }>) => Result | Promise<Result>;
};

/**
 * Returns the function that passes a job to the handler of its `kind`. Give it to `createInlineExecutor`, or make it
 * the default export of a worker module.
 *
 * @example export default createJobRunner({ square: ({ value }) => value ** 2 });
 */
export function createJobRunner<Job extends { kind: string }, Result>(
  handlers: JobHandlers<Job, Result>,
): (job: Job) => Promise<Result> {
  const registry = new Map(Object.entries(handlers ?? {}) as [string, (job: Job) => Result | Promise<Result>][]);
  if (registry.size === 0) throw new InputError('createJobRunner: handlers must have a function for each kind of job');
  for (const [kind, handler] of registry) checkFunction('createJobRunner', `handlers.${kind}`, handler);
  return async (job) => {
    const handler = registry.get(job?.kind);
    if (handler) return handler(job);
    throw new InputError(
      `job.kind must be one of ${[...registry.keys()].join(', ')}, got ${JSON.stringify(job?.kind)}`,
    );
  };
}
