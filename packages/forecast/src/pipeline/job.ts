import type * as jobs from '@gold/jobs';
import type { BackendName } from '@gold/qrlstm';
import type { Settings } from '../study/settings.ts';
import type { Study } from '../study/study.ts';
import type { FeatureTable } from './feature-table.ts';

export interface FitContext {
  horizon: number;
  settings: Settings;
  /** This fit's own seed, drawn from the study's seed, the date of the refit and the member. */
  seed: number;
  /** Whether the stage must be used whatever its check says. */
  isForced?: boolean;
  /** Where networks run. The executor sets it. Default: `simd`. */
  backend?: BackendName;
  /** Aborts the fit. Only an executor that runs it on the calling thread sets it. */
  signal?: AbortSignal;
}

/**
 * Denoises `signal` from index `from` on, each value from its trailing window. With `imfCount` it gives the components
 * instead: that many IMFs and the residue, one series after another.
 */
export interface DenoiseJob {
  kind: 'denoise';
  signal: Float64Array;
  options: { method: string; from: number; window: number; trials: number; seed: number; imfCount?: number };
}

/** Grows a lexicon for each language among `texts`. */
export interface LexiconJob extends Pick<Study, 'subject'> {
  kind: 'lexicon';
  texts: string[];
  /** The return that followed each text, or NaN if it has not arrived. With these, the lexicons learn from them. */
  labels?: Float64Array;
}

export interface SentimentJob extends Pick<Study, 'subject' | 'classifier' | 'lexicons'> {
  kind: 'sentiment';
  texts: string[];
}

/** Fits one learner with one seed. */
export interface FitJob {
  kind: 'fit';
  learner: string;
  /** The settings of the learner's stage. */
  options: object;
  table: FeatureTable;
  outcomes: Float64Array;
  context: FitContext;
}

/** A unit of work as plain data. Its result depends on nothing else, so it can run on any thread. */
export type Job = DenoiseJob | LexiconJob | SentimentJob | FitJob;

/** A job that fits gives a `state`, and any other gives `values`. */
export interface JobResult {
  values?: Float64Array;
  state?: unknown;
}

/** Where jobs run. Every executor on the `simd` backend gives the same bytes. */
export type Executor = jobs.Executor<Job, JobResult>;
