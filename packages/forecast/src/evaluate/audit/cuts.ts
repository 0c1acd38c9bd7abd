import { createRandom } from '@gold/internal';
import type { RowRange } from '../../study/row-range.ts';
import type { AsOfTable } from '../../study/table/as-of-table.ts';
import type { AuditCheck } from './audit-check.ts';

/** A test period often opens with the last day or two of the year before, and such a fold is passed over. */
const MIN_FOLD_ROWS = 20;

/** A fold's rows, and the rows after whose forecasts the future is changed. */
export interface FoldCuts {
  rows: RowRange;
  cuts: { row: number; place: AuditCheck['place'] }[];
}

/** How many inputs have nothing new at a row. Filling from the future shows on such a day. */
function countGaps({ inputs }: AsOfTable, row: number): number {
  return inputs.filter(({ rows }) => rows[row] === rows[row - 1]).length;
}

/** The row before the longest step in `rows`, if any is longer than another. */
function findLongestStep({ stamps, sessions }: AsOfTable, { start, end }: RowRange): number | undefined {
  const spans = Array.from({ length: Math.max(0, end - start) }, (_, i) =>
    sessions.measureSpan(start + i, stamps[start + i], stamps[start + i + 1]),
  );
  const longest = spans.reduce((a, b) => Math.max(a, b), 0);
  return spans.some((span) => span < longest) ? start + spans.indexOf(longest) : undefined;
}

/**
 * The first and the last fold of the test period, each with its cuts. A training label from the future shows only
 * right at a refit; a leak in the calibration shows best in mid-fold; and a session that was read from the file's later
 * rows, and not from the calendar, shows before a closure.
 */
export function planCuts(table: AsOfTable, refits: number[], testRange: RowRange, seed: number): FoldCuts[] {
  const countTestRows = ({ start, end }: RowRange): number => end - Math.max(start, testRange.start);
  const folds = refits
    .map((start, i) => ({ start, end: Math.min(refits[i + 1] ?? Infinity, testRange.end) }))
    .filter((fold) => countTestRows(fold) > 0);
  const longFolds = folds.filter((fold) => countTestRows(fold) > MIN_FOLD_ROWS);
  const choices = longFolds.length > 0 ? longFolds : folds;
  return [...new Set([choices[0], choices[choices.length - 1]])].map((rows) => {
    const random = createRandom(seed, rows.start);
    const first = Math.max(rows.start + 1, testRange.start);
    const candidates = Array.from({ length: Math.max(0, rows.end - first) }, (_, i) => ({
      row: first + i,
      rank: countGaps(table, first + i) + random.uniform(),
    }));
    const cuts: FoldCuts['cuts'] = [{ row: rows.start, place: 'at a refit' }];
    if (candidates.length > 0)
      cuts.push({ row: candidates.reduce((a, b) => (b.rank > a.rank ? b : a)).row, place: 'in mid-fold' });
    const closure = findLongestStep(table, { start: first, end: rows.end });
    if (closure !== undefined) cuts.push({ row: closure, place: 'before a closure' });
    return { rows, cuts };
  });
}
