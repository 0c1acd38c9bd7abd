import { DAY, formatDate, HOUR, MINUTE, parseDate } from '../time/calendar.ts';
import type { Bar, BarRequest, BarSource } from './bar.ts';
import { type Chart, type ChartRow, fetchChart } from './yahoo-chart.ts';

type DailyRow = ChartRow & { date: string };

/** A price, and the instant at which it was current. */
interface Quote {
  time: number;
  price: number;
}

/** Yahoo serves hourly rows for 730 days, and 15-minute rows for 60. */
const INTRADAY = {
  '1h': { duration: HOUR, history: 728 * DAY },
  '15m': { duration: 15 * MINUTE, history: 58 * DAY },
};
/** Some currencies trade only in their own business hours, which can end this long before midnight in London. */
const MAX_RATE_AGE = 16 * HOUR;
/** A close within this fraction of the day's range from the open is taken for a copy of the open. */
const COPIED_OPEN_TOLERANCE = 0.1;

export function isExchangeRate(symbol: string): boolean {
  return /=X$/i.test(symbol);
}

function getDate({ zone, lastTradeTime }: Chart, time: number): string {
  const stamp = zone.toStamp(time);
  // A daily row that starts at midnight is sometimes stamped with the offset from before a clock change.
  const isEarly = time !== lastTradeTime && stamp % HOUR === 0 && new Date(stamp).getUTCHours() >= 22;
  return formatDate(isEarly ? stamp + 2 * HOUR : stamp);
}

async function fetchQuotes(symbol: string, interval: keyof typeof INTRADAY, request: BarRequest): Promise<Quote[]> {
  const { duration, history } = INTRADAY[interval];
  const start = Math.max(request.start, request.now - history);
  const { rows } = await fetchChart(symbol, interval, { ...request, start });
  return rows.filter(({ close }) => close > 0).map(({ time, close }) => ({ time: time + duration, price: close }));
}

/** The latest price in the `maxAge` up to `closeTime`, whose whole minute counts, so that 23:59 includes midnight. */
function findPrice(quotes: Quote[], closeTime: number, maxAge: number): number | undefined {
  const quote = quotes.findLast(({ time }) => time <= closeTime + MINUTE);
  return quote && quote.time > closeTime - maxAge ? quote.price : undefined;
}

function withClose({ date, high, low }: DailyRow, close: number): Bar {
  return { date, close, high: Math.max(high, close), low: Math.min(low, close) };
}

/**
 * Yahoo's daily close of an exchange rate is often a copy of that day's open. So the close is taken from the hourly
 * rows, and before those start, from the open of a row that begins as this one ends.
 */
async function fixRateCloses(symbol: string, rows: DailyRow[], { zone }: Chart, request: BarRequest): Promise<Bar[]> {
  const opens = rows
    .filter(({ open }) => open > 0)
    .map(({ date, open }) => ({ time: zone.toInstant(parseDate(date)), price: open }));
  const quotes = [...opens, ...(await fetchQuotes(symbol, '1h', request))].sort((a, b) => a.time - b.time);
  const dates = new Set(rows.map(({ date }) => date));
  return rows.flatMap((row) => {
    const { date, open, high, low, close } = row;
    const nextDay = parseDate(date) + DAY;
    const price = findPrice(quotes, Math.min(request.getCloseTime(date), zone.toInstant(nextDay)), MAX_RATE_AGE);
    if (price !== undefined) return withClose(row, price);
    // Before a weekend, a copied open would only repeat the previous row's rate under a later date.
    const isCopiedOpen = Math.abs(close - open) <= COPIED_OPEN_TOLERANCE * (high - low || 0);
    return isCopiedOpen && !dates.has(formatDate(nextDay)) ? [] : row;
  });
}

/**
 * The last row carries the latest trade until Yahoo finalises it. If that trade came after the row's close, as it does
 * after a future's settlement, the close is taken from the 15-minute rows. A later fetch revises it.
 */
async function fixLiveClose(symbol: string, rows: DailyRow[], chart: Chart, request: BarRequest): Promise<Bar[]> {
  const [earlierRows, lastRow] = [rows.slice(0, -1), rows.at(-1)];
  const { lastTradeTime } = chart;
  if (!lastRow || !(lastTradeTime > request.getCloseTime(lastRow.date))) return rows;
  if (lastRow.date !== getDate(chart, lastTradeTime)) return rows;
  if (earlierRows.some(({ date, close }) => date === lastRow.date && close > 0)) return earlierRows;
  const closeTime = request.getCloseTime(lastRow.date);
  const price = findPrice(await fetchQuotes(symbol, '15m', { ...request, start: closeTime - DAY }), closeTime, HOUR);
  return price === undefined ? earlierRows : [...earlierRows, withClose(lastRow, price)];
}

export const fetchYahooBars: BarSource = async (symbol, request) => {
  const chart = await fetchChart(symbol, '1d', request);
  const rows = chart.rows.map((row) => ({ ...row, date: getDate(chart, row.time) }));
  return (isExchangeRate(symbol) ? fixRateCloses : fixLiveClose)(symbol, rows, chart, request);
};
