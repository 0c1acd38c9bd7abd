import type { Series } from '../series.ts';
import { startOfDay } from './calendar.ts';

/** What orders the rows: the date of a daily row, and the instant of an intraday bar. */
export function getRowTimes({ stamps, offsets, intraday }: Series): Float64Array {
  const times = new Float64Array(stamps.length);
  for (let i = 0; i < times.length; i++) times[i] = intraday ? stamps[i] - (offsets[i] || 0) : startOfDay(stamps[i]);
  return times;
}

export function isIncreasing(times: Float64Array): boolean {
  for (let i = 1; i < times.length; i++) if (!(times[i - 1] < times[i])) return false;
  return true;
}

/** The indices that sort `times`, with equal ones in their own order. */
export function sortIndices(times: Float64Array): number[] {
  const indices = new Array<number>(times.length);
  for (let i = 0; i < indices.length; i++) indices[i] = i;
  return isIncreasing(times) ? indices : indices.sort((a, b) => times[a] - times[b]);
}
