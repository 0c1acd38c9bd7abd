import { type Study, simulateMarket } from '@gold/forecast';
import { findDefects, formatRow, readSeries, sliceSeries } from '@gold/series';
import type { Action, Task } from './messages.ts';

const MAX_BYTES = 50e6;
const MIN_ROW_COUNT = 16;
/** Each action uses this many of the latest rows, so that it takes seconds on a phone. */
const MAX_ROW_COUNTS: Record<Action, number> = { decompose: 1500, train: 1500, forecast: 20_000 };

export interface Input {
  study: Study;
  dates: string[];
  /** The rows used, such as "the last 1500 of 4000 rows from 2020-01-01 to 2024-02-08". */
  span: string;
  isTruncated: boolean;
  /** What `gold inspect` would report about the rows used. */
  warnings: string[];
}

async function readStudy({ file, readOptions }: Task): Promise<Study> {
  if (!file) return { ...simulateMarket({ days: 1000 }), news: [] };
  if (file.size > MAX_BYTES) throw new Error(`this page takes files of up to ${MAX_BYTES / 1e6} MB; use the command`);
  const series = await readSeries(new Uint8Array(await file.arrayBuffer()), readOptions);
  const shifted = findDefects(series).find(({ kind }) => kind === 'shifted dates');
  if (shifted && readOptions.shiftDays === undefined) throw new Error(shifted.message);
  return { name: `${file.name}: ${series.column}`, target: { series } };
}

export async function readInput(task: Task): Promise<Input> {
  const study = await readStudy(task);
  const rowCount = study.target.series.values.length;
  if (rowCount < MIN_ROW_COUNT)
    throw new Error(`too few rows: there are ${rowCount}, and this needs at least ${MIN_ROW_COUNT}`);
  const series = sliceSeries(study.target.series, -MAX_ROW_COUNTS[task.action]);
  const dates = Array.from(series.values, (_, row) => formatRow(series, row));
  const isTruncated = dates.length < rowCount;
  return {
    study: { ...study, target: { ...study.target, series } },
    dates,
    span: `${isTruncated ? `the last ${dates.length} of ` : ''}${rowCount} rows from ${dates[0]} to ${dates.at(-1)}`,
    isTruncated,
    warnings: [
      ...(study.simulated ? ['SIMULATED DATA: these prices are invented.'] : []),
      ...findDefects(series).map(({ message }) => message),
    ],
  };
}
