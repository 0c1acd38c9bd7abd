import * as jobs from '@gold/jobs/node';

/** Identifies everything but the job that determines its result: the backend, Node's major version and the built code. */
export function computeBuildId(): string {
  return `simd-${jobs.computeBuildId('@gold/forecast', import.meta.url)}`;
}
