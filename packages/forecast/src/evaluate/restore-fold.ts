import type { AsOfTable } from '../study/table/as-of-table.ts';
import type { Fold } from './folds.ts';

/** A fold whose rows are named by their stamps, so that it can be found again in other data. */
export interface DatedFold {
  horizon: number;
  firstRow: number;
  firstPredicted: number;
  refit: number;
}

/** The fold as it lies in `source`, for the forecast that follows the last row. */
export function restoreFold({ stamps }: AsOfTable, fold: DatedFold): Fold {
  // The first row has no return.
  const findRow = (stamp: number): number =>
    Math.max(
      1,
      stamps.findIndex((other) => other >= stamp),
    );
  const refit = findRow(fold.refit);
  const start = findRow(fold.firstRow);
  return {
    horizon: fold.horizon,
    training: { start, end: Math.max(start, refit - fold.horizon + 1) },
    firstPredicted: findRow(fold.firstPredicted),
    refit,
    testRange: { start: stamps.length - 1, end: stamps.length },
  };
}
