import { computeJackknifeError, type Jackknifed } from './jackknife.ts';
import type { PathUnits } from './path.ts';

/** A power law `fluctuation = exp(intercept) * scale ** exponent`, fitted by least squares on log-log axes. */
export interface ScalingFit {
  /** The slope. `NaN` when fewer than two scales fluctuate at all, as in a constant or a straight line. */
  exponent: number;
  /**
   * The exponent's standard error, by a block jackknife. (The regression's own is several times too small, because
   * the points come from the same data.) It does not include the estimator's bias.
   */
  standardError: number;
  intercept: number;
  /** The fraction of the points' variance that the line explains. A low value means that there is no power law. */
  rSquared: number;
  /** The lags or window lengths of the fitted points. Scales with no fluctuation are left out. */
  scales: number[];
  /** The fluctuation at each of `scales`. */
  fluctuations: number[];
}

/** Fits the power law to the logs of the fluctuations. `unit` brings those back to the units of the caller's signal. */
export function fitScaling(allScales: number[], allLogs: Jackknifed[], { unit, roundingError }: PathUnits): ScalingFit {
  const floor = Math.log(roundingError);
  const scales = allScales.filter((_, i) => allLogs[i][0] > floor);
  const logs = allLogs.filter((point) => point[0] > floor);
  const logScales = scales.map((scale) => Math.log(scale));
  const meanX = logScales.reduce((sum, x) => sum + x, 0) / scales.length;
  const meanY = logs.reduce((sum, point) => sum + point[0], 0) / scales.length;

  const products: Jackknifed = allLogs[0].map(() => 0);
  let squaresX = 0;
  let squaresY = 0;
  for (let i = 0; i < logs.length; i++) {
    const x = logScales[i] - meanX;
    squaresX += x * x;
    squaresY += (logs[i][0] - meanY) * (logs[i][0] - meanY);
    for (let j = 0; j < products.length; j++) products[j] += x * (logs[i][j] - meanY);
  }
  const exponent = products[0] / squaresX;

  return {
    exponent,
    standardError: computeJackknifeError(products) / squaresX,
    intercept: meanY - exponent * meanX + Math.log(unit),
    rSquared: (exponent * exponent * squaresX) / squaresY,
    scales,
    fluctuations: logs.map((point) => Math.exp(point[0]) * unit),
  };
}
