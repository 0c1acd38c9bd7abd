import type { FeatureTable } from '../../pipeline/feature-table.ts';
import type { FitContext } from '../../pipeline/job.ts';

export interface LearnerContext<Options = object> extends FitContext {
  /** The settings of the learner's stage. */
  options: Options;
}

/**
 * Learns the quantiles of an outcome from a table. An outcome is a return less `centre`, divided by `scale`. The state
 * must be JSON data, so that it can cross threads and be saved. A state with `converged: false` is reported.
 */
export interface Learner<State = unknown, Options = object> {
  name: string;
  /** With `return`, outcomes and predictions are the returns themselves. Default: `scale`. */
  unit?: 'scale' | 'return';
  /**
   * Whether it corrects the linear regression. `table.quantiles` then holds that regression's predictions, in the
   * learner's unit, and a state of `null` keeps them.
   */
  usesOffset?: boolean;
  /** A cheap test on the training rows of whether a fit is worth its cost. */
  check?(table: FeatureTable, outcomes: Float64Array, context: LearnerContext<Options>): boolean;
  fit(
    table: FeatureTable,
    outcomes: Float64Array,
    context: LearnerContext<Options>,
  ): State | null | Promise<State | null>;
  /** The quantiles of the rows from `from` on, as rows × levels. A row's forecast may use that row and earlier ones. */
  predict(
    state: State,
    table: FeatureTable,
    from: number,
    context: LearnerContext<Options>,
  ): ArrayLike<number> | Promise<ArrayLike<number>>;
  /** How many fits with different seeds are averaged. Default: 1. */
  countMembers?(options: Options): number;
  /** How many earlier rows of features one prediction reads. Default: all. */
  getLookback?(options: Options): number;
  /** The mean share of attention on each step of its window, oldest first, over the rows from `from` on. */
  measureAttention?(state: State, table: FeatureTable, from: number): Promise<Float64Array | undefined>;
}
