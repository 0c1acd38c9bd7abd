import { checkChoice, checkInteger, checkNumber, InputError } from '@gold/internal';
import type { FitOptions } from './types.ts';

/** The keys of `FitOptions`. */
export const FIT_OPTION_NAMES = [
  'epochs',
  'batchSize',
  'validation',
  'patience',
  'margin',
  'learningRate',
  'cycleSteps',
  'weightDecay',
  'average',
  'onEpoch',
  'signal',
] as const;

export interface FitPlan extends FitOptions {
  epochs: number;
  batchSize: number;
  patience: number;
  margin: number;
  learningRate: number;
  weightDecay: number;
  /** The first rows, which are learned from. The rest are held out. */
  trainingRows: number;
}

/** Checks the options of a fit on `rowCount` rows, and fills in the defaults. */
export function planFit(rowCount: number, options: FitOptions): FitPlan {
  const { epochs = 100, batchSize = 32, validation = 0.2, patience = 10, margin = 0 } = options;
  const { learningRate = 0.001, weightDecay = 0 } = options;
  checkInteger('fit', 'epochs', epochs, 0);
  checkInteger('fit', 'batchSize', batchSize, 1);
  checkNumber('fit', 'validation', validation, 0, 1);
  checkInteger('fit', 'patience', patience, 1);
  checkNumber('fit', 'margin', margin, 0);
  checkNumber('fit', 'learningRate', learningRate, 0);
  checkInteger('fit', 'cycleSteps', options.cycleSteps ?? 1, 1);
  checkNumber('fit', 'weightDecay', weightDecay, 0);
  checkChoice('fit', 'average', options.average ?? false, [true, false]);
  const trainingRows = rowCount - (validation > 0 ? Math.max(1, Math.round(rowCount * validation)) : 0);
  if (trainingRows < 1) {
    throw new InputError(
      `fit: validation ${validation} leaves none of ${rowCount} rows to train on; add rows or lower it`,
    );
  }
  return { ...options, epochs, batchSize, validation, patience, margin, learningRate, weightDecay, trainingRows };
}
