import { InputError } from '@gold/internal';
import type { Protocol } from '../study/protocols/protocol.ts';
import type { RowRange } from '../study/row-range.ts';
import type { Settings } from '../study/settings.ts';
import type { Study } from '../study/study.ts';
import type { AsOfTable } from '../study/table/as-of-table.ts';

/** The first rows only start the running estimates. */
const WARM_UP_ROWS = 20;
const MIN_TRAINING_ROWS = 80;
const MAX_CALIBRATION_ROWS = 250;
/** In a year that starts with fewer rows than this, a quarter's new rows are worth a refit. */
const MIN_YEARLY_REFIT_ROWS = 500;

/** The work of one refit at one horizon. It depends on no other fold, so folds run in parallel or alone. */
export interface Fold {
  horizon: number;
  training: RowRange;
  /** Predictions begin here, a little before the refit, so that the calibration starts warm. */
  firstPredicted: number;
  refit: number;
  /** The rows to report. */
  testRange: RowRange;
}

/** The first row with enough history behind it. */
export function getEarliestRow(horizon: number): number {
  return WARM_UP_ROWS + MIN_TRAINING_ROWS + horizon - 1;
}

/** Requires enough rows for one forecast, and for `extraRowCount` more. */
export function checkHistory({ study, settings }: { study: Study; settings: Settings }, extraRowCount: number): void {
  const { series, file = 'target' } = study.target;
  const minRowCount = getEarliestRow(Math.max(...settings.horizons)) + 1 + extraRowCount;
  if (series.values.length >= minRowCount) return;
  const since = study.from ? ` from ${study.from} on` : '';
  throw new InputError(
    `${file}: too few rows: there are ${series.values.length} prices${since}, and this needs at least ${minRowCount}`,
  );
}

/** The walk-forward splitter: `earliest`, then the first row of each calendar year, and of each quarter in a short history. */
export function listCalendarRefits(stamps: Float64Array, earliest: number): number[] {
  const refits = [earliest];
  let [yearStart, nextQuarter] = [0, -Infinity];
  for (let row = 0, year = Number.NaN; row < stamps.length; row++) {
    if (stamps[row] < nextQuarter) continue;
    const date = new Date(stamps[row]);
    if (date.getUTCFullYear() !== year) [year, yearStart] = [date.getUTCFullYear(), row];
    nextQuarter = Date.UTC(year, 3 * Math.floor(date.getUTCMonth() / 3) + 3);
    if (row > earliest && (row === yearStart || yearStart < MIN_YEARLY_REFIT_ROWS)) refits.push(row);
  }
  return refits;
}

/** The folds that cover `testRange`, as far as its rows have enough history. */
export function planFolds(
  { protocol, source, settings }: { protocol: Protocol; source: AsOfTable; settings: Settings },
  horizon: number,
  testRange: RowRange,
): Fold[] {
  const { trainWindow, split = protocol.lookAhead ? 'fixed' : 'walk-forward' } = settings;
  const earliest = getEarliestRow(horizon);
  const refits =
    split === 'fixed' ? [Math.max(earliest, testRange.start)] : listCalendarRefits(source.stamps, earliest);
  return refits
    .map((refit, i): Fold => {
      const end = Math.min(protocol.countLabelledRows(refit, horizon), source.prices.length - horizon);
      const start = Math.max(WARM_UP_ROWS, trainWindow === 'expanding' ? 0 : end - trainWindow);
      return {
        horizon,
        training: { start, end },
        firstPredicted: refit - Math.min(MAX_CALIBRATION_ROWS, Math.floor((end - start) / 5)),
        refit,
        testRange: { start: Math.max(refit, testRange.start), end: Math.min(refits[i + 1] ?? Infinity, testRange.end) },
      };
    })
    .filter((fold) => fold.testRange.start < fold.testRange.end);
}
