import type { Machine } from './machine.ts';

/** The multiplications, about 15 µs, below which a task costs more to hand to a thread than to run. */
const MIN_TASK_WORK = 5e5;

export interface Range {
  start: number;
  length: number;
}

/**
 * Splits `0..length` into ranges for the threads of the current recording. Each starts at a multiple of `alignment`.
 * `work` is the cost of the whole, in multiplications.
 */
export function splitRange({ recording }: Machine, length: number, alignment: number, work: number): Range[] {
  const count = Math.max(1, Math.min(recording?.threadCount ?? 1, Math.floor(work / MIN_TASK_WORK)));
  const size = Math.ceil(length / count / alignment) * alignment;
  if (size >= length) return [{ start: 0, length }];
  return Array.from({ length: Math.ceil(length / size) }, (_, index) => ({
    start: index * size,
    length: Math.min(size, length - index * size),
  }));
}
