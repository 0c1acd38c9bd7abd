import { mean, standardDeviation } from '@gold/internal';

/** Tracks the validation loss, to select an epoch and to stop. Epoch 0 is the state before training. */
export class EarlyStopping {
  readonly losses: number[];
  bestEpoch: number = 0;
  private lowestEpoch: number = 0;

  /** `initialLosses` has the loss of each held-out row before training. */
  constructor(
    private readonly initialLosses: Float32Array,
    private readonly patience: number,
    private readonly margin: number,
  ) {
    this.losses = [mean(initialLosses)];
  }

  /** Takes the rows' losses after the next epoch, and returns their mean. */
  addEpoch(rowLosses: Float32Array): number {
    const loss = mean(rowLosses);
    const epoch = this.losses.push(loss) - 1;
    if (loss < this.losses[this.lowestEpoch]) this.lowestEpoch = epoch;
    if (loss < this.losses[this.bestEpoch] && this.isSignificant(rowLosses)) this.bestEpoch = epoch;
    return loss;
  }

  get shouldStop(): boolean {
    return this.losses.length - 1 - this.lowestEpoch >= this.patience;
  }

  /** A paired test against epoch 0, because the minimum of many losses on a few rows is biased downwards. */
  private isSignificant(rowLosses: Float32Array): boolean {
    if (this.margin === 0) return true;
    const gains = Float64Array.from(rowLosses, (loss, row) => this.initialLosses[row] - loss);
    return mean(gains) * Math.sqrt(gains.length - 1) > this.margin * standardDeviation(gains);
  }
}
