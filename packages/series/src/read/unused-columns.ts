import { isInputError } from '@gold/internal';
import { CLOSE_NAMES, normalizeName, RANGE_NAMES, SYMBOL_NAME } from './column-names.ts';
import { findLayout, readLayoutDates } from './layout.ts';
import { looksLikeNumber } from './parse-number.ts';
import type { ReadSeriesOptions } from './series-options.ts';
import type { Table } from './table.ts';
import { findValueColumn } from './value-column.ts';

/** The columns of numbers that reading one series will not use. In a large file they are most of the memory. */
export function findUnusedColumns(head: Table, options: ReadSeriesOptions): number[] {
  const layout = findLayout(head, options.dateColumn);
  if (!layout) return [];
  const names = (layout.headers[0] ?? []).map(normalizeName);
  try {
    const { column, bounds, isInferred } = findValueColumn(
      layout,
      () => readLayoutDates(layout, options.dateOrder),
      options,
    );
    // Unless names identify the close and its bounds, they are inferred from all the columns of the oldest rows.
    const hasNamedBounds = RANGE_NAMES.every((pattern, i) => !bounds || pattern.test(names[bounds[i]] ?? ''));
    if (isInferred || !hasNamedBounds || (bounds && !CLOSE_NAMES.some((pattern) => pattern.test(names[column]))))
      return [];
    const [first] = layout.body.rows;
    return layout.valueColumns.filter(
      (other) =>
        other !== column &&
        !bounds?.includes(other) &&
        looksLikeNumber(first[other] ?? '') &&
        !SYMBOL_NAME.test(names[other] ?? ''),
    );
  } catch (error) {
    // The whole table may resolve what its first rows leave ambiguous, or else gives the same error.
    if (isInputError(error)) return [];
    throw error;
  }
}
