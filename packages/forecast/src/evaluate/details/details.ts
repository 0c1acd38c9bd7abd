import { averageMembers } from '../../models/members.ts';
import type { RowRange } from '../../study/row-range.ts';
import { describeForecast, type Forecast } from '../describe-forecast.ts';
import type { Run } from '../run.ts';
import type { TaskOutput, TaskResult } from '../run-fold.ts';
import { planLatestTasks, runTasks } from '../run-tasks.ts';
import { correlateInputs, type InputCorrelation } from './correlate-inputs.ts';
import { digestNews, type NewsDigest } from './news-digest.ts';
import { decomposeRecentPrices, type RecentModes } from './recent-modes.ts';

const RECENT_PRICE_COUNT = 30;

/** What a report shows beside the scores. None of it feeds a forecast. */
export interface Details {
  /** The first model's forecast after the latest price, as `forecast` gives it. Absent if the protocol looks ahead. */
  next?: Forecast;
  /** The latest prices. */
  recent: { dates: string[]; prices: number[] };
  /** Absent if the denoising is off. */
  modes?: RecentModes;
  correlations: InputCorrelation[];
  /** The first model's mean attention on each step of its window, oldest first, over `fits` networks of `of` refits. */
  attention?: { shares: number[]; fits: number; of: number };
  /** Absent if the first model has no news stage. */
  news?: NewsDigest;
}

/** The attention of each of a task's networks. */
export async function measureAttention({ fitted, table, context }: TaskOutput): Promise<Float64Array[]> {
  const stageContext = { ...context, from: context.firstPredicted };
  const shares = fitted.map(
    ({ stage, state, used }) => (used && stage.measureAttention?.(table, state, stageContext)) || [],
  );
  return (await Promise.all(shares)).flat();
}

export async function forecastNext(run: Run): Promise<Forecast> {
  const firstModelRun = { ...run, models: run.models.slice(0, 1) };
  return describeForecast(firstModelRun, await runTasks(firstModelRun, planLatestTasks(firstModelRun)));
}

/**
 * @param results the first model's
 * @param attention the result of `measureAttention` for each of `results`
 */
export async function gatherDetails(
  run: Run,
  testRange: RowRange,
  results: TaskResult[],
  attention: Float64Array[][],
): Promise<Omit<Details, 'next'>> {
  const { source, settings } = run;
  // A network may read fewer rows than another, and pays no attention to the earlier ones.
  const window = Math.max(...attention.flat().map(({ length }) => length));
  const padShares = (shares: Float64Array): Float64Array =>
    new Float64Array(window).map((_, step) => shares[step - window + shares.length] ?? 0);
  const fits = attention.filter(({ length }) => length > 0).map((members) => averageMembers(members.map(padShares)));
  const firstHorizon = results.filter(({ fold }) => fold.horizon === settings.horizons[0]);
  const hasNews = results[0].model.stages.some(({ name }) => name === 'news');
  return {
    recent: { dates: source.dates.slice(-RECENT_PRICE_COUNT), prices: [...source.prices.slice(-RECENT_PRICE_COUNT)] },
    modes: settings.denoise.enabled ? decomposeRecentPrices(run) : undefined,
    correlations: correlateInputs(run, testRange),
    attention:
      fits.length > 0 ? { shares: [...averageMembers(fits)], fits: fits.length, of: results.length } : undefined,
    news: hasNews ? await digestNews(run, firstHorizon, testRange) : undefined,
  };
}
