// The learners for series with a cycle, such as load or sales.
import { fitNaive } from '@gold/baselines';
import { selectQuantile } from '@gold/internal';
import type { SavedSeriesModel } from '@gold/qrlstm';
import { inferSeason } from '../../features/season.ts';
import type { FeatureTable } from '../../pipeline/feature-table.ts';
import { getTransform } from '../../study/transform.ts';
import type { Learner, LearnerContext } from './learner.ts';

/** The return from each row to the latest value in the same part of the season as its horizon; 0 where there is none. */
function predictSeasonalReturns(
  { prices }: FeatureTable,
  season: number,
  { horizon, settings }: LearnerContext,
): Float64Array {
  const { computeReturn } = getTransform(settings);
  const lag = season * Math.ceil(horizon / season) - horizon;
  return prices.map((price, row) => (row < lag ? 0 : computeReturn(price, prices[row - lag])));
}

/** The value of one season earlier, with the quantiles of that forecast's past errors around it. */
export const seasonalNaive: Learner<{ season: number; offsets: number[] }> = {
  name: 'seasonal-naive',
  unit: 'return',
  fit(table, returns, context) {
    const { season = inferSeason(table.stamps), quantiles: levels } = context.settings;
    const errors = predictSeasonalReturns(table, season, context).map((predicted, row) => returns[row] - predicted);
    return {
      season,
      offsets: fitNaive(
        errors,
        errors.map(() => 1),
        { levels },
      ).shape,
    };
  },
  predict: ({ season, offsets }, table, from, context) =>
    [...predictSeasonalReturns(table, season, context).subarray(from)].flatMap((centre) =>
      offsets.map((offset) => centre + offset),
    ),
};

/** `fitSeries` of `@gold/qrlstm`, on the target alone. */
export const seriesNetwork: Learner<{ model: SavedSeriesModel; centre: number }> = {
  name: 'series-network',
  unit: 'return',
  async fit({ prices }, _returns, { horizon, seed, settings, backend = 'simd', signal }) {
    const { fitSeries } = await import('@gold/qrlstm');
    const { season, quantiles, network } = settings;
    const levels = prices.map(getTransform(settings).apply);
    // Forecasts are float32, which would round a small change of a large level away.
    const centre = selectQuantile(levels.slice(), 0.5);
    const series = [levels.map((level) => level - centre)];
    using model = await fitSeries(series, {
      horizon,
      season,
      quantiles,
      seed,
      networks: network.seeds,
      backend,
      signal,
    });
    return { model: model.save(), centre };
  },
  async predict(state, { prices }, from, { horizon, settings }) {
    const { loadSeriesModel } = await import('@gold/qrlstm');
    using model = await loadSeriesModel(state.model, { backend: 'simd' });
    const { apply } = getTransform(settings);
    const levels = prices.map((price) => apply(price) - state.centre);
    const histories = Array.from({ length: levels.length - from }, (_, i) =>
      levels.subarray(Math.max(0, from + i + 1 - model.config.window), from + i + 1),
    );
    const forecasts = await model.forecast(histories);
    const width = settings.quantiles.length;
    return histories.flatMap((_, i) =>
      Array.from(
        forecasts.subarray(((i + 1) * horizon - 1) * width, (i + 1) * horizon * width),
        (level) => level - levels[from + i],
      ),
    );
  },
};
