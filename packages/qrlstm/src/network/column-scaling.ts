/** A standard deviation below this fraction of the mean is only float32 rounding. */
export const ROUNDING_ERROR = 2e-7;

/** In standard deviations. Far outside the training range, and small enough that no sum in the network overflows. */
export const INPUT_LIMIT = 1000;

/** A column is standardised as `(value − mean) × factor`. */
export interface ColumnScaling {
  means: number[];
  /** One over the standard deviation; 0 for a column that was constant, which is then always ignored. */
  factors: number[];
}

/** Accumulates the mean and the standard deviation of one column. */
export class Moments {
  private count: number = 0;
  private origin: number = 0;
  private sum: number = 0;
  private sumOfSquares: number = 0;

  add(value: number): void {
    if (this.count++ === 0) this.origin = value;
    // Measured from the first value, so that a large mean does not cancel a small variance.
    const shifted = value - this.origin;
    this.sum += shifted;
    this.sumOfSquares += shifted * shifted;
  }

  get mean(): number {
    return this.count > 0 ? this.origin + this.sum / this.count : 0;
  }

  get deviation(): number {
    return Math.sqrt((this.sumOfSquares - (this.sum * this.sum) / this.count) / this.count) || 0;
  }
}

export function toColumnScaling(columns: Moments[]): ColumnScaling {
  return {
    means: columns.map(({ mean }) => mean),
    factors: columns.map(({ mean, deviation }) => (deviation > ROUNDING_ERROR * Math.abs(mean) ? 1 / deviation : 0)),
  };
}
