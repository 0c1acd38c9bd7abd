/** What a series is used for, which decides how far one row may move. */
export type SeriesKind = 'target' | 'lead' | 'exchangeRate' | 'impliedVolatility' | 'duty' | 'factor';

export interface Tolerance {
  /**
   * A log change up to this size is never a defect, however calm the series was. Both limits are halved where there
   * is other evidence of an error.
   */
  maxRise: number;
  maxFall: number;
  /** Nor is a step of up to this many standard deviations. */
  maxDeviations: number;
  /** Repeats of a value count as filled from this many on, if their probability is also below `repeatProbability`. */
  minRepeats: number;
  repeatProbability: number;
}

/**
 * Before 2018 the largest daily moves of gold, silver and oil were about 9 standard deviations, and gold's stayed
 * under 15%. Prices crash faster than they rise, so a fall may be twice as large: −33% against +22%. A run of
 * repeats with a probability of one in a million occurs once in 4,000 years of trading days.
 */
const PRICE: Tolerance = { maxRise: 0.2, maxFall: 0.4, maxDeviations: 8, minRepeats: 3, repeatProbability: 1e-6 };
/** A managed rate, or an index that is not computed on holidays, may stand still for a week or more. */
const MIN_INDEX_REPEATS = 10;

export const TOLERANCES: Record<SeriesKind, Tolerance> = {
  target: PRICE,
  // One filled row is yesterday's close, which reverses the lead's move. Masking a true repeat costs little.
  lead: { ...PRICE, minRepeats: 1, repeatProbability: 0.02 },
  // An error in the rate passes into the forecast in full, and only a devaluation moves a rate by 5% in a day.
  exchangeRate: { ...PRICE, maxRise: 0.1, maxFall: 0.1, minRepeats: MIN_INDEX_REPEATS },
  // A factor of 1.6. Before 2018 GVZ moved that far once, on the day of gold's largest fall.
  impliedVolatility: { ...PRICE, maxRise: 0.47, maxFall: 0.47, maxDeviations: 5, minRepeats: MIN_INDEX_REPEATS },
  // These limits apply to the price with duty. A duty has no standard deviation, and may repeat.
  duty: { ...PRICE, maxFall: PRICE.maxRise, maxDeviations: 0, minRepeats: Infinity },
  // A factor of 1.8, just short of a doubling. Oil fell by a factor of 1.5 on one day of 1991.
  factor: { ...PRICE, maxRise: 0.59, maxFall: 0.59, minRepeats: MIN_INDEX_REPEATS },
};

/** A log change up to this size is never an error. Intraday bars and managed rates have many of 8 standard deviations. */
export const MIN_ERROR: number = 0.03;
/** A standard deviation, or the frequency of repeats, is not estimated from fewer changes of value than this. */
export const MIN_CHANGES: number = 20;
/** The number of rows over which a series' usual behaviour is measured: a year of trading days. */
export const HISTORY_ROWS: number = 250;
