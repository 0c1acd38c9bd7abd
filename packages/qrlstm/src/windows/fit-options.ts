import { checkOptions, InputError } from '@gold/internal';
import { FIT_OPTION_NAMES, type FitOptions, type FitPlan, planFit } from '@gold/tfjs-runtime';
import type { QrlstmConfig } from './config.ts';

export interface PredictOptions {
  /**
   * Another model's predictions, in the shape of ours and the units of `y`. The network then learns only what is left.
   * A model fitted with an offset needs one to predict.
   */
  offset?: ArrayLike<number>;
}

export interface QrlstmFitOptions extends FitOptions, PredictOptions {
  /** Default 0.003 at the compact size, and 0.001 at the paper's. */
  learningRate?: number;
  /** Default 250 over the training rows, and at most 0.2: a large sample needs less regularization. */
  weightDecay?: number;
  /** Default 20, since the loss may plateau before a weak signal is found. */
  patience?: number;
  /** Default true. */
  average?: boolean;
  /** Default 2 with an offset, so that only a significant gain replaces it, and 0 without. */
  margin?: number;
}

/** The options of a fit with this network's defaults, and the number of rows that it trains on. */
export function planQrlstmFit({ size, batchNorm }: QrlstmConfig, rowCount: number, options: QrlstmFitOptions): FitPlan {
  checkOptions('fit', options, [...FIT_OPTION_NAMES, 'offset'], { validationSplit: 'validation', lr: 'learningRate' });
  const { offset, ...fitOptions } = options;
  const { learningRate = size === 'compact' ? 0.003 : 0.001, patience = 20 } = options;
  const { average = true, margin = offset ? 2 : 0 } = options;
  const plan = planFit(rowCount, { ...fitOptions, learningRate, patience, average, margin });
  if (batchNorm && Math.min(plan.batchSize, plan.trainingRows) < 2) {
    throw new InputError('fit: batchNorm needs at least 2 rows in a batch; raise batchSize or add rows');
  }
  return { ...plan, weightDecay: options.weightDecay ?? Math.min(0.2, 250 / plan.trainingRows) };
}
