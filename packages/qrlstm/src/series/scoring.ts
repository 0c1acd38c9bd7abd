import type { Panel, Series } from './panel.ts';
import { type Predictor, visitOutcomes } from './predictor.ts';
import type { WindowRef } from './window-sampler.ts';

export function computePinball(actual: number, quantile: number, level: number): number {
  return (level - Number(actual < quantile)) * (actual - quantile);
}

/** The denominator of the MASE: the mean absolute change over `season` steps in the first `length` values, or NaN. */
export function computeSeasonalError(values: Series, season: number, length: number): number {
  let [sum, count] = [0, 0];
  for (let step = season; step < length; step++) {
    const change = Math.abs(values[step] - values[step - season]);
    if (Number.isNaN(change)) continue;
    sum += change;
    count++;
  }
  return sum / count;
}

/** Each window's pinball loss, averaged over the levels and the horizon, times the weight of its series. */
export async function scoreWindows(
  predictor: Predictor,
  panel: Panel,
  windows: WindowRef[],
  seriesWeights: Float64Array,
): Promise<Float64Array> {
  const { levels, base } = predictor;
  const losses = new Float64Array(windows.length);
  await visitOutcomes(predictor, panel, windows, (actual, quantiles, start, { seriesIndex }, index) => {
    let sum = 0;
    for (let level = 0; level < levels.length; level++)
      sum += computePinball(actual, quantiles[start + level], levels[level]);
    losses[index] += (sum * seriesWeights[seriesIndex]) / base.length;
  });
  return losses;
}
