import { type Source, type Study, simulateMarket } from '@gold/forecast';
import { filterSeries, formatRow, parseDate } from '@gold/series';
import { readSeriesFile } from '@gold/series/node';

type BarColumn = 'Close' | 'Open' | 'High' | 'Low';

export const NEW_YORK_CLOSE = '17:00 America/New_York';

/** The source without its rows after the date `to`, which a decomposition of the whole series would otherwise read. */
export function truncateSource(source: Source, to: string): Source {
  const { series } = source;
  return { ...source, series: filterSeries(series, (row) => series.stamps[row] <= parseDate(to)) };
}

/** The date that has `share` of the target's rows before it. */
export function findSplitDate({ target: { series } }: Study, share: number): string {
  return formatRow(series, Math.round(share * series.values.length));
}

/** The simulated market has one price a day, so a day opens at the previous close and moves in a straight line. */
function simulateBars(columns: BarColumn[]): Source[] {
  const { target } = simulateMarket({ days: Number(process.env.DAYS ?? 1560) });
  const close = target.series.values;
  const open = close.map((_, day) => close[Math.max(0, day - 1)]);
  const [high, low] = [Math.max, Math.min].map((select) => close.map((price, day) => select(price, open[day])));
  const values = { Close: close, Open: open, High: high, Low: low };
  const { highs: _highs, lows: _lows, ...series } = target.series;
  const ranges = close.map(() => Number.NaN);
  return columns.map((column) => ({ ...target, series: { ...series, column, ranges, values: values[column] } }));
}

/**
 * A study of daily bars, from `file` under `GOLD_DATA` up to the date `to`, or else simulated. The first of `columns` is
 * the target, and the others are inputs.
 */
export async function loadBarStudy(file: string, columns: BarColumn[], to: string): Promise<Study> {
  const dataDirectory = process.env.GOLD_DATA;
  const loadColumn = async (column: BarColumn): Promise<Source> =>
    truncateSource(
      { series: await readSeriesFile(`${dataDirectory}/${file}`, { column }), knownAt: NEW_YORK_CLOSE },
      to,
    );
  const [target, ...others] = dataDirectory ? await Promise.all(columns.map(loadColumn)) : simulateBars(columns);
  const inputs = Object.fromEntries(others.map((source, i) => [columns[i + 1], source]));
  return { name: 'Gold', target, inputs, simulated: !dataDirectory };
}
