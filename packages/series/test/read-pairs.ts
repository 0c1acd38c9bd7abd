import { formatRow, readSeries } from '../src/index.ts';

export const THREE_CLOSES = [
  ['2024-03-25', 2171.4],
  ['2024-03-26', 2178.9],
  ['2024-03-27', 2194.2],
];
export const THREE_CLOSES_CSV = `Date,Close\n${THREE_CLOSES.join('\n')}\n`;

/** The date and the value of each row that `readSeries` gives. */
export async function readPairs(content, options?) {
  const series = await readSeries(content, options);
  return [...series.values].map((value, i) => [formatRow(series, i), value]);
}
