import * as jobs from '@gold/jobs';
import { runDenoiseJob } from '../features/decomposers.ts';
import { buildLexicons, scoreTexts } from '../features/news/score-texts.ts';
import { runFitJob } from '../models/learners/registry.ts';
import type { Executor, Job, JobResult } from '../pipeline/job.ts';

export const runJob: (job: Job) => Promise<JobResult> = jobs.createJobRunner<Job, JobResult>({
  denoise: (job) => ({ values: runDenoiseJob(job) }),
  lexicon: async (job) => ({ state: await buildLexicons(job) }),
  sentiment: async ({ kind: _kind, texts, ...options }) => ({ values: await scoreTexts(texts, options) }),
  fit: async (job) => ({ state: await runFitJob(job) }),
});

/** Runs jobs on the calling thread, one at a time. */
export function createInlineExecutor(): Executor {
  return jobs.createInlineExecutor(runJob);
}
