import { findDefects } from '../checks/find-defects.ts';
import { dailySeries } from '../daily-series.ts';
import { DAY, formatDate, HOUR, parseDate } from '../time/calendar.ts';
import { parseTimeOfDay } from '../time/time-of-day.ts';
import { ANYWHERE_ON_EARTH, createZone } from '../time/zone.ts';
import type { Bar, BarRequest } from './bar.ts';
import { BAR_SOURCES, type BarProvider } from './bars.ts';
import { type RequestOptions, SourceError, withSourceErrors } from './request.ts';
import { isExchangeRate } from './yahoo.ts';

export interface FetchOptions extends RequestOptions {
  /** The first date to fetch, as `YYYY-MM-DD`. Default: 2000-01-01. */
  from?: string;
  /** When on its date a bar closes. Default: once that date has ended everywhere. */
  knownAt?: string;
  /** The current instant, in milliseconds since 1970 UTC. Default: the clock's. */
  now?: number;
}

/** A file's rows after a fetch, as cells. */
export interface RowUpdate {
  rows: string[][];
  added: number;
  revised: number;
  notes: string[];
}

/** The stored period that is requested again, to apply revisions and to check that the series is the same. */
const OVERLAP = 14 * DAY;
/** A larger relative difference from a stored price is a split or an error, and not a revision. */
const MAX_REVISION = 0.1;
/** Yahoo's prices have the precision of 32-bit floats. */
const MAX_ROUNDING = 1e-6;
const OTHER_SERIES_MESSAGE =
  'its prices differ from the stored ones for the same days, as after a split or for another symbol; to download it all again, delete the file';
/** An interest rate near zero can be revised by more than itself, so its difference is relative to at least this. */
const MIN_RATE_SCALE = 5;
/** Cboe's file can lack the day's close until about this time of day in New York. */
const CBOE_PUBLICATION_TIME = 23 * HOUR;

/** The closed bars that have a value: the first of each date, oldest first. */
function selectClosedBars(bars: Bar[], isStatistic: boolean, { start, now, getCloseTime }: BarRequest): Bar[] {
  // Some sources mark a day without trade by a price of zero. FRED's rates can really be zero.
  const valued = bars.filter(({ close }) => (isStatistic ? Number.isFinite(close) : close > 0));
  return [...new Map(valued.toReversed().map((bar) => [bar.date, bar])).values()]
    .sort((a, b) => (a.date < b.date ? -1 : 1))
    .filter(({ date }) => parseDate(date) >= start && getCloseTime(date) <= now);
}

function formatBar({ date, close, high = 0, low = 0 }: Bar): string[] {
  return [date, String(close), high > 0 ? String(high) : '', low > 0 ? String(low) : ''];
}

function checkJumps(rows: string[][]): void {
  const series = dailySeries(
    rows.map(([date]) => date),
    rows.map(([, close]) => Number(close)),
  );
  if (findDefects(series).some(({ kind }) => kind === 'jump'))
    throw new SourceError('it sent a price that is many times off the one before');
}

/**
 * Most recent rows differ both when each was fetched before its revision, and when the source is another series at the
 * same price level. The file's oldest rows were final when they were fetched, so they tell the two cases apart.
 */
async function checkOldestRows(
  storedRows: string[][],
  request: BarRequest,
  fetchBars: (request: BarRequest) => Promise<Bar[]>,
): Promise<void> {
  const start = parseDate(storedRows[0][0]);
  if (start + OVERLAP >= request.start) return;
  const closes = new Map(storedRows.map(([date, close]) => [date, Number(close)]));
  const bars = (await fetchBars({ ...request, start, now: start + OVERLAP })).filter(({ date }) => closes.has(date));
  const unequal = bars.filter(({ date, close }) => Math.abs(close / Number(closes.get(date)) - 1) > MAX_ROUNDING);
  if (2 * unequal.length > bars.length) throw new SourceError(OTHER_SERIES_MESSAGE);
}

function checkCboeTime({ now, getCloseTime }: BarRequest): string[] {
  const date = formatDate(now);
  if (getCloseTime(date) >= createZone('America/New_York').toInstant(parseDate(date) + CBOE_PUBLICATION_TIME))
    return [];
  return [
    'Cboe publishes this file hours after the close, so a backtest would use values too early. Set its knownAt to "23:59 America/New_York".',
  ];
}

/** Adds the source's closed bars to `storedRows`, and applies its revisions of the recent ones. */
export async function updateBars(
  provider: BarProvider,
  symbol: string,
  storedRows: string[][],
  options: FetchOptions,
): Promise<RowUpdate> {
  const { from = '2000-01-01', knownAt, now = Date.now() } = options;
  const rowsByDate = new Map(storedRows.map((row) => [row[0], row]));
  const lastDate = [...rowsByDate.keys()].sort().at(-1);
  const start = lastDate === undefined ? parseDate(from) : parseDate(lastDate) - OVERLAP;
  const closeTime = knownAt === undefined ? undefined : parseTimeOfDay(knownAt);
  const getCloseTime = (date: string): number =>
    closeTime?.on(parseDate(date)) ?? ANYWHERE_ON_EARTH.toInstant(parseDate(date) + DAY) - 1;
  const request = { ...options, start, now, getCloseTime };
  const isStatistic = provider === 'fred';
  const fetchBars = async (range: BarRequest): Promise<Bar[]> =>
    selectClosedBars(await withSourceErrors(BAR_SOURCES[provider](symbol, range)), isStatistic, range);
  const bars = await fetchBars(request);
  if (bars.length === 0) throw new SourceError('it sent no finished row for the dates asked for');

  const update = { added: 0, revised: 0, notes: provider === 'cboe' ? checkCboeTime(request) : [] };
  let conflictCount = 0;
  for (const bar of bars) {
    const [row, storedRow] = [formatBar(bar), rowsByDate.get(bar.date)];
    const storedClose = Number(storedRow?.[1] || Number.NaN);
    if (
      Math.abs(bar.close - storedClose) >
      MAX_REVISION * Math.max(Math.abs(storedClose), isStatistic ? MIN_RATE_SCALE : 0)
    ) {
      conflictCount++;
      update.notes.push(
        `The source now gives ${bar.close} for ${bar.date}. That is too far from the stored ${storedClose} to be a revision, so the row is unchanged.`,
      );
      continue;
    }
    // FRED revises a statistic long after its release, and a backtest must see the first release.
    if (!storedRow || (!isStatistic && row.join() !== storedRow.join())) {
      update[storedRow ? 'revised' : 'added']++;
      rowsByDate.set(bar.date, row);
    }
  }
  const overlapCount = bars.length - update.added;
  if (2 * conflictCount > overlapCount) throw new SourceError(OTHER_SERIES_MESSAGE);
  // An exchange rate's old closes depend on whether hourly prices still existed when they were fetched.
  if (2 * update.revised > overlapCount && !isExchangeRate(symbol))
    await checkOldestRows(storedRows, request, fetchBars);
  const rows = [...rowsByDate.values()].sort(([a], [b]) => (a < b ? -1 : 1));
  if (lastDate !== undefined && !isStatistic)
    checkJumps(rows.filter(([date, close]) => close && parseDate(date) >= start));
  return { ...update, rows };
}
