/** Rows to learn from, laid end to end. */
export interface Dataset {
  x: Float32Array;
  /** A whole number of targets for each row. */
  y: Float32Array;
  /**
   * Called before each epoch, counted from 1. It may overwrite the training rows of `x` and `y` in place, so that a fit
   * draws on more rows than are in memory at once. It must leave the held-out rows unchanged.
   */
  resample?: (epoch: number) => void;
}

export interface EpochReport {
  /** Counted from 1. */
  epoch: number;
  /** The mean over the epoch's batches, with dropout on. */
  loss: number;
  /** Absent when no rows are held out. */
  validationLoss?: number;
}

export interface FitOptions {
  /** The maximum number of passes over the data. Default 100. */
  epochs?: number;
  /** Default 32. */
  batchSize?: number;
  /** The fraction of last rows held out for early stopping. Default 0.2. With 0, all epochs run and the last is kept. */
  validation?: number;
  /** Epochs without a better validation loss before stopping. Default 10. */
  patience?: number;
  /** Standard errors by which an epoch must beat the starting weights on the held-out rows to be kept. Default 0. */
  margin?: number;
  /** Adam's. Default 0.001. */
  learningRate?: number;
  /** If given, the learning rate rises from 0 over the first 5% of this many steps, and falls linearly to 0 over the rest. */
  cycleSteps?: number;
  /** Each step shrinks the weights by `learningRate × weightDecay`, as in AdamW. Default 0. */
  weightDecay?: number;
  /** Validates and keeps a running average of the weights, not those of the last step. Default false. */
  average?: boolean;
  /** Called, and awaited, after each epoch. */
  onEpoch?: (report: EpochReport) => unknown;
  /** Rejects the fit with the signal's reason, and leaves the model as it was before. */
  signal?: AbortSignal;
}

export interface History {
  /** The training loss of each epoch. */
  losses: number[];
  /** The validation loss before training, then after each epoch. Empty when no rows are held out. */
  validationLosses: number[];
  /** The epoch whose weights were kept, and its index in `validationLosses`. 0 means that training did not help. */
  bestEpoch: number;
}
