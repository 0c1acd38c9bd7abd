import type { RequestOptions } from './request.ts';

/** One day's values. Each is NaN or absent where the source gave no number. */
export interface Bar {
  date: string;
  close: number;
  high?: number;
  low?: number;
}

export interface BarRequest extends RequestOptions {
  /** The stamp of the first date requested. */
  start: number;
  now: number;
  /** The instant at which the bar of `date` closes, by its entry's `knownAt`. */
  getCloseTime(date: string): number;
}

/** Returns the daily bars from `start` to `now`, and possibly others. */
export type BarSource = (symbol: string, request: BarRequest) => Promise<Bar[]>;

export function toNumber(value: unknown): number {
  return typeof value === 'number' && Number.isFinite(value) ? value : Number.NaN;
}
