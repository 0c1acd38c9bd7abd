import { parseJson } from '@gold/internal';
import { createZone, type Zone } from '../time/zone.ts';
import { type BarRequest, toNumber } from './bar.ts';
import { requestText, SourceError } from './request.ts';

/** Each price is NaN where the response has none. */
export interface ChartRow {
  /** The instant at which the row starts, or for the live row, that of the latest trade. */
  time: number;
  open: number;
  high: number;
  low: number;
  close: number;
}

export interface Chart {
  rows: ChartRow[];
  /** The exchange's time zone. */
  zone: Zone;
  /** The instant of the latest trade, or NaN. */
  lastTradeTime: number;
}

interface ChartResponse {
  chart?: {
    error?: { description?: string } | null;
    result?: {
      meta?: { exchangeTimezoneName?: string; regularMarketTime?: number };
      timestamp?: number[];
      indicators?: { quote?: Partial<Record<'open' | 'high' | 'low' | 'close', unknown[]>>[] };
    }[];
  };
}

/** Converts Unix seconds to an instant, or to NaN if they are out of range. */
function toInstant(seconds: unknown): number {
  return Math.abs(toNumber(seconds)) < 1e11 ? 1000 * toNumber(seconds) : Number.NaN;
}

/** One response of Yahoo's chart service, from `request.start` to `request.now`. */
export async function fetchChart(symbol: string, interval: '1d' | '1h' | '15m', request: BarRequest): Promise<Chart> {
  const query = `interval=${interval}&period1=${Math.floor(request.start / 1000)}&period2=${Math.ceil(request.now / 1000)}`;
  const url = `https://query2.finance.yahoo.com/v8/finance/chart/${encodeURIComponent(symbol)}?${query}`;
  const text = await requestText(url, request);
  const chart = (parseJson(text, 'the reply') as ChartResponse | null)?.chart;
  const { meta, timestamp = [], indicators } = chart?.result?.[0] ?? {};
  if (!meta?.exchangeTimezoneName || !Array.isArray(timestamp) || timestamp.map(toInstant).some(Number.isNaN))
    throw new SourceError(`the reply holds no chart: ${chart?.error?.description ?? text.slice(0, 80)}`);
  const { open, high, low, close } = indicators?.quote?.[0] ?? {};
  return {
    rows: timestamp.map((seconds, i) => ({
      time: toInstant(seconds),
      open: toNumber(open?.[i]),
      high: toNumber(high?.[i]),
      low: toNumber(low?.[i]),
      close: toNumber(close?.[i]),
    })),
    zone: createZone(meta.exchangeTimezoneName),
    lastTradeTime: toInstant(meta.regularMarketTime),
  };
}
