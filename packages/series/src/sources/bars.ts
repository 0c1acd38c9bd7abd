import { parseJson } from '@gold/internal';
import { readSeries } from '../read/read-series.ts';
import { formatDate, parseDate } from '../time/calendar.ts';
import { type Bar, type BarSource, toNumber } from './bar.ts';
import { requestText, SourceError } from './request.ts';
import type { Provider } from './source-name.ts';
import { fetchYahooBars } from './yahoo.ts';

export type BarProvider = Exclude<Provider, 'google-news'>;

async function parseCsvBars(text: string, dateOrder?: 'mdy'): Promise<Bar[]> {
  const { stamps, values } = await readSeries(text, { dateOrder, allowEmpty: true });
  return Array.from(stamps, (stamp, row) => ({ date: formatDate(stamp), close: values[row] }));
}

const fetchFredBars: BarSource = async (id, request) => {
  const query = new URLSearchParams({ id, cosd: formatDate(request.start), coed: formatDate(request.now) });
  // FRED is reported to hang on a browser's user agent.
  const options = { ...request, userAgent: 'gold-fetch' };
  return parseCsvBars(await requestText(`https://fred.stlouisfed.org/graph/fredgraph.csv?${query}`, options));
};

const fetchCboeBars: BarSource = async (symbol, request) => {
  const url = `https://cdn.cboe.com/api/global/us_indices/daily_prices/${encodeURIComponent(symbol)}_History.csv`;
  return parseCsvBars(await requestText(url, request), 'mdy');
};

const fetchSgeBars: BarSource = async (instid, request) => {
  const text = await requestText('https://www.sge.com.cn/graph/Dailyhq', request, { instid });
  const rows = (parseJson(text, 'the reply') as { time?: unknown } | null)?.time;
  if (!Array.isArray(rows) || !rows.every(Array.isArray))
    throw new SourceError(`the reply holds no prices: ${text.slice(0, 80)}`);
  return rows.map(([date, _open, close, low, high]) => ({
    date: formatDate(parseDate(String(date))),
    close: toNumber(close),
    high: toNumber(high),
    low: toNumber(low),
  }));
};

export const BAR_SOURCES: Record<BarProvider, BarSource> = {
  yahoo: fetchYahooBars,
  fred: fetchFredBars,
  cboe: fetchCboeBars,
  sge: fetchSgeBars,
};
