import { createRandom } from '@gold/internal';
import {
  type Copula,
  createCopula,
  createPaths,
  interpolateQuantiles,
  type Paths,
  type StepOptions,
} from '@gold/metrics';
import { forecastStepVariances } from '../../models/location-scale/location-scale.ts';
import { getTransform } from '../../study/transform.ts';
import type { ForecastRow } from '../forecast-row.ts';
import type { Run } from '../run.ts';

/** The copula compares each step's variance with its neighbours', so fewer steps would give other paths than more do. */
const MIN_STEP_COUNT = 3;

/** One row's view of the future, which any model's forecasts from that row can be joined on. */
export interface PathBuilder {
  /** The paths of the return from the last price, through the quantiles of `anchors`. */
  createPaths(anchors: ForecastRow[]): Paths;
  /** The prices at each level at `step`, on those paths. */
  interpolatePrices(anchors: ForecastRow[], step: number): number[];
}

/**
 * Returns a function from a row to its builder. The rows of one calendar year share a copula, which is seeded from the
 * study's seed and the year of issue. Only the latest is kept, so visit the rows in order.
 */
export function createPathFactory(run: Run, pathCount?: number): (row: number, stepCount: number) => PathBuilder {
  const { source, settings } = run;
  const levels = settings.quantiles;
  const { computeReturn, addReturn } = getTransform(settings);
  let current: { year: number; copula: Copula } | undefined;

  function getCopula(row: number): Copula {
    const year = Number(source.issued[row].slice(0, 4));
    if (current?.year !== year)
      current = { year, copula: createCopula({ pathCount, seed: createRandom(settings.seed, year).integer(2 ** 31) }) };
    return current.copula;
  }

  return (row, stepCount) => {
    const last = source.prices[row];
    let variances: number[] = [];
    function describeAnchors(anchors: ForecastRow[]): [quantiles: number[], options: StepOptions] {
      const horizons = anchors.map(({ horizon }) => horizon);
      const count = Math.max(MIN_STEP_COUNT, stepCount, ...horizons);
      if (variances.length !== count) variances = forecastStepVariances(run, row, count);
      const returns = anchors.flatMap(({ quantiles }) => quantiles.map((price) => computeReturn(last, price)));
      return [returns, { levels, horizons, variances }];
    }
    return {
      createPaths(anchors) {
        const [returns, options] = describeAnchors(anchors);
        return createPaths(returns, { ...options, copula: getCopula(row) });
      },
      interpolatePrices(anchors, step) {
        const returns = interpolateQuantiles(...describeAnchors(anchors));
        return levels.map((_, k) => addReturn(last, returns[(step - 1) * levels.length + k]));
      },
    };
  };
}
