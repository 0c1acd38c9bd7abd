import type { Protocol } from '../study/protocols/protocol.ts';
import type { Study } from '../study/study.ts';
import type { AsOfTable } from '../study/table/as-of-table.ts';
import type { FeatureTable } from './feature-table.ts';
import type { FitContext, Job, JobResult } from './job.ts';
import type { Memoize } from './memoize.ts';

/** One model's view of one refit at one horizon. */
export interface StageContext extends FitContext {
  study: Study;
  protocol: Protocol;
  /** What was known at each issue time of the whole run. A table's row 0 is its row `firstRow`. */
  source: AsOfTable;
  firstRow: number;
  /** The row of `source` at which the model is refitted. */
  refit: number;
  /** The table's first row that is forecast. It lies before the refit, so that the calibration starts warm. */
  firstPredicted: number;
  /** The table's first row whose output a later stage reads. A stage may skip the rows before it. */
  from: number;
  /** The seed of one member of an ensemble. `seed` is that of member 0. */
  getSeed(member: number): number;
  /** Runs a job on the run's executor, and reports it as progress. */
  runJob(job: Job): Promise<JobResult>;
  memoize: Memoize;
}

/** What a fit has to report. Equal remarks are counted over the fits of a run. */
export type Remark = { code: 'not-converged' } | { code: 'forecaster'; text: string };

/**
 * One step of a model. It takes a table and gives a table, with more columns, a location and scale, or quantiles. A row
 * of its output may depend on that row and earlier ones only; the audit tests that.
 */
export interface Stage<State = unknown> {
  name: string;
  /** Plain data. With `name` and the state, it is the stage's serialised form. */
  settings?: object;
  /** How many earlier rows of the table one row of output reads. Default: 0. */
  lookback?: number;
  /** A cheap test on the training rows of whether `fit` and `transform` are worth their cost. */
  check?(training: FeatureTable, returns: Float64Array, context: StageContext): boolean | Promise<boolean>;
  /** Learns from the rows whose outcome had arrived by the refit. `returns` has one outcome for each. */
  fit?(training: FeatureTable, returns: Float64Array, context: StageContext): State | Promise<State>;
  /** False if the fit found nothing, so that the stage is left out. */
  isUseful?(state: State): boolean;
  transform(table: FeatureTable, state: State, context: StageContext): FeatureTable | Promise<FeatureTable>;
  /** For each member that has any, its mean attention on each step of its window, oldest first. */
  measureAttention?(table: FeatureTable, state: State, context: StageContext): Promise<Float64Array[]>;
  listRemarks?(state: State): Remark[];
  dispose?(state: State): void;
}

export interface FittedStage {
  stage: Stage;
  /** False if the stage failed its check, or its fit found nothing. */
  used: boolean;
  state?: unknown;
}

const serialisableStages = new WeakSet<object>();

/** Declares that a stage is determined by its name and settings, and has plain state. Its fits are shared and saved. */
export function markSerialisable<State>(stage: Stage<State>): Stage<State> {
  serialisableStages.add(stage);
  return stage;
}

export function isSerialisable(stage: Stage): boolean {
  return serialisableStages.has(stage);
}
