import { dieboldMariano, pinballLosses } from '@gold/metrics';
import type { Settings } from '../../study/settings.ts';
import { getTransform } from '../../study/transform.ts';
import type { ForecastRow } from '../forecast-row.ts';

/** A forecast whose price has arrived. */
export type ScoredRow = Required<ForecastRow>;

export type LossSettings = Pick<Settings, 'quantiles' | 'transform'>;

/** With fewer separate outcomes than this, no test is reported. */
const MIN_OUTCOMES = 30;

export function hasEnoughOutcomes(forecastCount: number, horizon: number): boolean {
  return forecastCount >= MIN_OUTCOMES * horizon;
}

/** Each forecast's mean pinball loss over the levels: of the log return in percent, or of the difference in its unit. */
export function computeLosses(rows: Pick<ScoredRow, 'actual' | 'quantiles'>[], settings: LossSettings): Float64Array {
  const { apply, lossFactor } = getTransform(settings);
  const levels = settings.quantiles;
  // The last price cancels out of a difference of returns.
  const actual = Float64Array.from(rows, (row) => apply(row.actual));
  const sums = new Float64Array(rows.length);
  levels.forEach((level, k) => {
    const predicted = actual.map((_, i) => apply(rows[i].quantiles[k]));
    pinballLosses(actual, predicted, level).forEach((loss, i) => {
      sums[i] += loss;
    });
  });
  return sums.map((sum) => lossFactor * (sum / levels.length));
}

/** The Diebold-Mariano p-value of the difference between two models' losses; null if there are too few to tell. */
export function testLossDifference(first: Float64Array, second: Float64Array, horizon: number): number | null {
  return hasEnoughOutcomes(first.length, horizon) ? dieboldMariano(first, second, { horizon }).pValue : null;
}
