import { mean, runningMean } from '@gold/internal';
import { getTargetSeries, selectRows, type TargetSeries } from '../pipeline/base-table.ts';
import { removeProjection, scoreCovariance, standardiseColumn } from '../pipeline/dependence.ts';
import {
  addColumns,
  type Column,
  clipFeature,
  type FeatureTable,
  standardiseOutcomes,
} from '../pipeline/feature-table.ts';
import type { Stage, StageContext } from '../pipeline/stage.ts';
import type { Settings } from '../study/settings.ts';
import { DECOMPOSERS, denoiseSignal } from './decomposers.ts';

/** The spans, in rows, of the moving averages that stand in for the denoised series in the check. */
const FILTER_SPANS = [1.5, 2.5, 4, 8];
/** The largest of the eight z-scores passes this by chance in about 1 of 200 fits. */
const MIN_SCORE = 3.3;
/** Of 3 to 10, this gained most on simulated cycles and trends under noise. */
const DEFAULT_TREND_ROWS = 6;

/** The change of level, then for each span the distance from a moving average and that average's curvature. */
function computeFilters({ levels, returns }: TargetSeries): Float64Array[] {
  const filters = FILTER_SPANS.flatMap((span) => {
    const average = levels.map(runningMean(1 / span));
    // The curvature is a band-pass, which responds to a cycle that the distance would average out.
    return [
      levels.map((level, t) => level - average[t]),
      levels.map((_, t) => (t < 3 ? 0 : average[t - 1] - 2 * average[t - 2] + average[t - 3])),
    ];
  });
  return [returns, ...filters];
}

/**
 * A denoiser is a low-pass filter, so its columns correlate with those of moving averages. Tests whether these say more
 * about the outcomes than the latest return does.
 */
function checkFilters(training: FeatureTable, returns: Float64Array, context: StageContext): boolean {
  const target = getTargetSeries(context);
  const [latestReturn, ...filters] = context
    .memoize(['filters', target], () => computeFilters(target))
    .map((values) => {
      const column = selectRows(values, training, context).slice();
      for (let row = 0; row < column.length; row++) column[row] = clipFeature(column[row] / training.stepScale[row]);
      return standardiseColumn(column);
    });
  const outcomes = standardiseColumn(standardiseOutcomes(training, returns).map(clipFeature));
  const residuals = removeProjection(outcomes, latestReturn);
  const minScore = MIN_SCORE * Math.sqrt(context.horizon);
  return filters.some((filter) => scoreCovariance(removeProjection(filter, latestReturn), residuals) > minScore);
}

export interface DenoisingSettings extends Omit<Settings['denoise'], 'enabled'> {
  /** The rows over which the denoised trend is measured; 0 for no such columns. */
  trendRows?: number;
}

/**
 * The target's noise, its denoised return, and its denoised trend. Each row costs one decomposition of a trailing
 * window. A window's last value is pulled towards the latest price, so the mean of several shows the noise better.
 */
export function createDenoisingStage(settings: DenoisingSettings): Stage {
  DECOMPOSERS.get(settings.method, 'denoise.method');
  const { trendRows = DEFAULT_TREND_ROWS } = settings;
  return {
    name: 'denoising',
    settings: { ...settings, trendRows },
    check: checkFilters,
    async transform(table, _state, context) {
      const { firstRow, from } = context;
      const { levels } = getTargetSeries(context);
      const required = { start: firstRow + from - Math.max(1, trendRows), end: firstRow + table.rows };
      const denoised = await denoiseSignal(levels, required, settings, context);
      const toColumn = (getValue: (row: number) => number): Float64Array =>
        table.stepScale.map((unit, i) => getValue(firstRow + i) / unit);
      const getRecentMean = (row: number): number => mean(denoised.subarray(Math.max(0, row - trendRows), row + 1));
      const columns: Column[] = [
        ['noise', toColumn((row) => levels[row] - denoised[row])],
        ['denoised return', toColumn((row) => denoised[row] - denoised[row - 1])],
        ['distance from trend', toColumn((row) => levels[row] - getRecentMean(row))],
        ['denoised trend', toColumn((row) => (denoised[row] - denoised[row - trendRows]) / Math.sqrt(trendRows))],
      ];
      return addColumns(table, trendRows > 0 ? columns : columns.slice(0, 2));
    },
  };
}
