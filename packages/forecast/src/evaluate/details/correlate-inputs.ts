import { correlation } from '@gold/internal';
import { getTargetSeries } from '../../pipeline/base-table.ts';
import type { RowRange } from '../../study/row-range.ts';
import type { Run } from '../run.ts';

const MIN_PAIRS = 10;

/** Pearson's correlations over the test period; null with under ten pairs, or if a side never varies. */
export interface InputCorrelation {
  input: string;
  /** Of its level with the price. Two series that trend will correlate whether or not they are related. */
  levels: number | null;
  /** Of its change, where it has a new value, with the return that ends at that row and with the one after. */
  sameStep: number | null;
  nextStep: number | null;
  /** How many changes there were. */
  changes: number;
}

function correlate(rows: number[], x: (row: number) => number, y: (row: number) => number): number | null {
  const value = rows.length < MIN_PAIRS ? Number.NaN : correlation(rows.map(x), rows.map(y));
  return Number.isFinite(value) ? value : null;
}

export function correlateInputs(run: Run, { start, end }: RowRange): InputCorrelation[] {
  const { prices, inputs } = run.source;
  const { returns } = getTargetSeries(run);
  const tested = Array.from({ length: end - start }, (_, i) => start + i);
  return inputs.map(({ name, values, rows }) => {
    const change = (row: number): number => values[row] - values[row - 1];
    const known = tested.filter((row) => !Number.isNaN(values[row]));
    const changed = known.filter((row) => rows[row] !== rows[row - 1] && !Number.isNaN(change(row)));
    const varies = known.some((row) => values[row] !== values[known[0]]);
    return {
      input: name,
      levels: correlate(
        varies ? known : [],
        (row) => values[row],
        (row) => prices[row],
      ),
      sameStep: correlate(changed, change, (row) => returns[row]),
      nextStep: correlate(changed, change, (row) => returns[row + 1]),
      changes: changed.length,
    };
  });
}
