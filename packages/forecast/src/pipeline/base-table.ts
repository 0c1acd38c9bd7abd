import { ewmaVolatility } from '@gold/baselines';
import type { RowRange } from '../study/row-range.ts';
import { getTransform } from '../study/transform.ts';
import type { FeatureTable } from './feature-table.ts';
import type { StageContext } from './stage.ts';

export type TargetContext = Pick<StageContext, 'source' | 'settings' | 'memoize'>;

/** The target over all rows of the source. */
export interface TargetSeries {
  /** The log prices, or under the `difference` transform the prices. */
  levels: Float64Array;
  /** The change of the level from the row before; zero in the first row. */
  returns: Float64Array;
  /** The exponentially weighted standard deviation of `returns`. */
  volatility: Float64Array;
}

export function getTargetSeries({ source: { prices }, settings, memoize }: TargetContext): TargetSeries {
  return memoize(['target', prices, settings.transform], () => {
    const levels = prices.map(getTransform(settings).apply);
    const returns = levels.map((level, row) => (row > 0 ? level - levels[row - 1] : 0));
    return { levels, returns, volatility: ewmaVolatility(returns) };
  });
}

/** The table that enters a model's first stage: no features, no expected move, and the recent volatility as the scale. */
export function createBaseTable(context: TargetContext, horizon: number, { start, end }: RowRange): FeatureTable {
  const { dates, stamps, prices } = context.source;
  const target = getTargetSeries(context);
  const stepScale = target.volatility.slice(start, end);
  const volatility = stepScale.map((value) => value * Math.sqrt(horizon));
  return {
    rows: end - start,
    dates: dates.slice(start, end),
    stamps: stamps.slice(start, end),
    prices: prices.slice(start, end),
    columns: [],
    features: new Float32Array(),
    lastReturn: target.returns.slice(start, end),
    volatility,
    stepScale,
    leadMove: new Float64Array(end - start).fill(Number.NaN),
    centre: new Float64Array(end - start),
    scale: volatility.slice(),
  };
}

/** The return over the horizon from each row on; NaN where the data ends first. */
export function computeOutcomes(context: TargetContext, horizon: number, { start, end }: RowRange): Float64Array {
  const { prices } = context.source;
  const { computeReturn } = getTransform(context.settings);
  return prices.slice(start, end).map((price, i) => computeReturn(price, prices[start + i + horizon]));
}

/** The entries of an array over all rows of the source that belong to the table's rows, as a view. */
export function selectRows(values: Float64Array, table: FeatureTable, { firstRow }: StageContext): Float64Array {
  return values.subarray(firstRow, firstRow + table.rows);
}
