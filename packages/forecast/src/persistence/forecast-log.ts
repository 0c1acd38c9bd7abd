import { checkOptions, InputError, mean } from '@gold/internal';
import { formatRow, type Series } from '@gold/series';
import type { Forecast } from '../evaluate/describe-forecast.ts';
import { computeLosses } from '../evaluate/scores/losses.ts';
import type { Study } from '../study/study.ts';
import { screenTarget } from '../study/table/screen-target.ts';
import { type LogEntry, parseLog, serializeLog } from './log-format.ts';
import { findSeriesMismatch } from './series-mismatch.ts';

/** What the logged forecasts of one model and horizon have scored so far. */
export interface LogScore {
  model: string;
  horizon: number;
  scored: number;
  /** The mean pinball loss of the log return, in percent. */
  pinball: number;
  /** The fraction of prices between the outermost quantiles. */
  inside: number;
}

export interface LogOptions {
  /** When `study` is a replay, the target's whole series. It only identifies the series of the log's later rows. */
  fullSeries?: Series;
}

type ScoredEntry = Required<LogEntry>;

/** Enough for a majority to identify the series in a log of one row, even if two of them are revised. */
const EARLIER_PRICE_COUNT = 5;

function formatDates(series: Series): string[] {
  return Array.from(series.stamps, (_, row) => formatRow(series, row));
}

/** @param isComplete whether `series` is known to be whole, and not a replay that ends before the log starts */
function checkSeries(entries: LogEntry[], series: Series, isComplete: boolean): void {
  // A later record of a date replaces an earlier one, and `actual` is the most recent of all.
  const recorded = new Map<string | undefined, number | undefined>([
    ...entries.flatMap(({ earlierPrices, lastDate, last }) => [...earlierPrices, [lastDate, last] as const]),
    ...entries.map(({ date, actual }) => [date, actual] as const),
  ]);
  const dates = formatDates(series);
  const pairs = dates.flatMap((date, row) => {
    const price = recorded.get(date);
    return price === undefined ? [] : [{ date, recorded: price, current: series.values[row] }];
  });
  if (pairs.length === 0 && entries.some(({ lastDate }) => isComplete || lastDate <= dates[dates.length - 1])) {
    throw new InputError(
      `the target, which runs from ${dates[0]} to ${dates.at(-1)}, has none of this log's dates, so it may be another series; choose another log file`,
    );
  }
  const mismatch = findSeriesMismatch(pairs, series.values);
  if (!mismatch) return;
  const correction = pairs.length === 1 ? ', or correct that price in the log if it was revised' : '';
  throw new InputError(
    `this is the log of another series: its price on ${mismatch.date} is ${mismatch.recorded}, not ${mismatch.current}; choose another log file${correction}`,
  );
}

function summarizeScores(entries: ScoredEntry[], { forecasts }: Forecast): LogScore[] {
  return forecasts.flatMap(({ model, horizon }) => {
    const matching = entries.filter((entry) => entry.model === model && entry.horizon === horizon);
    if (matching.length === 0) return [];
    const isInside = ({ actual, quantiles }: ScoredEntry): boolean =>
      actual >= quantiles[0] && actual <= quantiles[quantiles.length - 1];
    const pinball = mean(matching.map((entry) => entry.pinball));
    return {
      model,
      horizon,
      scored: matching.length,
      pinball,
      inside: matching.filter(isInside).length / matching.length,
    };
  });
}

/**
 * A log's new text, with a forecast added and the earlier ones scored against the target's current prices, so a revised
 * price is rescored. It keeps one row for each issue time, horizon and model. A repeated forecast replaces the logged
 * one only until that is scored.
 *
 * @throws InputError if `text` is not a log of these quantiles and of this series
 */
export async function updateLog(
  text: string,
  result: Forecast,
  study: Study,
  options: LogOptions = {},
): Promise<{ text: string; scores: LogScore[] }> {
  checkOptions('updateLog', options, ['fullSeries']);
  const { issued, lastDate, last, settings } = result;
  const levels = settings.quantiles;
  // Rows that the forecast left out are no outcomes either.
  const { series } = screenTarget({ ...study, transform: settings.transform }).target;
  const logged = await parseLog(text, settings);
  checkSeries(logged, options.fullSeries ?? series, options.fullSeries !== undefined);

  const dates = formatDates(series);
  const rowsByDate = new Map(dates.map((date, row) => [date, row]));
  const earlierPrices = dates
    .map((date, row): [string, number] => [date, series.values[row]])
    .filter(([date]) => date < lastDate)
    .slice(-EARLIER_PRICE_COUNT);
  const getKey = (entry: LogEntry): string => JSON.stringify([entry.issued, entry.horizon, entry.model]);
  const entriesByKey = new Map(logged.map((entry) => [getKey(entry), entry]));
  // If those prices arrive later, they precede the issue time, and so cannot score this forecast.
  const hasMissedSessions = result.diagnostics.some(({ code }) => code === 'missed-sessions');
  for (const { model, horizon, quantiles } of hasMissedSessions ? [] : result.forecasts) {
    const prices = levels.map((level) => quantiles[level]);
    const entry = { model, horizon, issued, lastDate, last, quantiles: prices, earlierPrices };
    if (entriesByKey.get(getKey(entry))?.actual === undefined) entriesByKey.set(getKey(entry), entry);
  }

  const entries = [...entriesByKey.values()].sort((a, b) => Number(a.issued > b.issued) - Number(a.issued < b.issued));
  // Data that ends before the log does may predate a revision, so it must not undo one.
  const isOlderData = logged.some((entry) => entry.lastDate > lastDate);
  for (const entry of entries) {
    const outcomeRow = (rowsByDate.get(entry.lastDate) ?? Infinity) + entry.horizon;
    if (outcomeRow < dates.length && !(isOlderData && entry.actual !== undefined))
      Object.assign(entry, { date: dates[outcomeRow], actual: series.values[outcomeRow] });
  }
  const scored = entries.filter((entry): entry is ScoredEntry => entry.actual !== undefined);
  for (const entry of scored) entry.pinball = computeLosses([entry], settings)[0];
  return { text: serializeLog(entries, levels), scores: summarizeScores(scored, result) };
}
