import { InputError } from '@gold/internal';
import { findSwapInFileOrder } from './checks/swapped-dates.ts';
import { type Series, selectRows } from './series.ts';
import { formatRow } from './time/format-row.ts';
import { getRowTimes, isIncreasing, sortIndices } from './time/row-times.ts';

/**
 * Sorts rows by time and drops exact repeats, adding a note. One time with two values is an error, or with
 * `allowConflicts` a note, and the first is kept. Disorder that comes from swapped days and months is an error.
 */
export function orderRows(series: Series, allowConflicts = false): Series {
  const { values, lines, notes } = series;
  const times = getRowTimes(series);
  if (isIncreasing(times)) return series;
  const swap = findSwapInFileOrder(series);
  if (swap) throw new InputError(swap);
  const sorted = sortIndices(times);
  const isRepeat = (row: number, rank: number): boolean => rank > 0 && times[sorted[rank - 1]] === times[row];
  const isConflict = (row: number, rank: number): boolean =>
    isRepeat(row, rank) && values[row] !== values[sorted[rank - 1]];
  const conflictCount = sorted.filter(isConflict).length;
  if (conflictCount > 0) {
    const rank = sorted.findIndex(isConflict);
    const [a, b] = [sorted[rank - 1], sorted[rank]];
    const message =
      `${formatRow(series, b)} has two values, ${values[a]} on line ${lines[a]} and ${values[b]} on line ${lines[b]}` +
      `${conflictCount > 1 ? ` (and ${conflictCount - 1} more conflicting duplicates)` : ''}; delete the wrong duplicate`;
    if (!allowConflicts) throw new InputError(message);
    notes.push(`${message}. Until then, no forecast can use this file.`);
  }
  const distinct = sorted.filter((row, rank) => !isRepeat(row, rank));
  const repeatCount = sorted.length - distinct.length - conflictCount;
  if (repeatCount > 0) notes.push(`Repeated rows left out: ${repeatCount}.`);
  return selectRows(series, distinct);
}
