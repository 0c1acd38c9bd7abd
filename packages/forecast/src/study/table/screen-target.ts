import { InputError } from '@gold/internal';
import {
  filterSeries,
  findRowDefects,
  formatDate,
  type RowDefect,
  type Series,
  sliceSeries,
  summarizeDefects,
} from '@gold/series';
import type { RowRange } from '../row-range.ts';
import type { Study } from '../study.ts';
import { type CrossCheck, createPremiumCheck } from './cross-checks.ts';
import { joinInputs } from './join-inputs.ts';

/** A spike at least this many rows before the first forecast is left out: a year of trading days. */
const MIN_SPIKE_AGE = 250;

function findTargetDefects(study: Study): RowDefect[] {
  const { series, verifiedDates } = study.target;
  let crossCheck: CrossCheck | undefined;
  return findRowDefects(series, {
    verifiedDates,
    confirmMove(validRow, row, offset) {
      crossCheck ??= createPremiumCheck(series.values, joinInputs(study), 'target');
      return crossCheck(validRow + 1, row, offset);
    },
  });
}

function describeRemedy(series: Series, { kind, start, end }: RowDefect): string {
  const isLevelShift = (kind === 'jump' || kind === 'outlier') && end - start > 1;
  const correction = isLevelShift
    ? 'Convert the rows from there on to the earlier unit, or set a study\'s "from" to that date.'
    : `${kind === 'flat' ? 'Delete the filled rows' : 'Correct or delete that row'}.`;
  const date = formatDate(series.stamps[start]);
  return `${correction} If the data is right, add ${date} to the target's verifiedDates (--verified-dates).`;
}

/** The series without its dropped rows and implausible ranges, with a note on each kind. */
function removeDefects(series: Series, defects: RowDefect[]): Series {
  const ranges = series.ranges.slice();
  const isDropped = new Uint8Array(ranges.length);
  for (const { kind, start, end } of defects) {
    if (kind === 'range') ranges[start] = Number.NaN;
    else isDropped.fill(1, start, end);
  }
  const notes = summarizeDefects(series, defects).map(
    ({ kind, message }) => `${message} ${kind === 'range' ? 'Such a range is masked.' : 'Such rows are left out.'}`,
  );
  return filterSeries({ ...series, ranges, notes: [...series.notes, ...notes] }, (row) => !isDropped[row]);
}

/**
 * The study with its target's rows checked. A defective row is left out, as a day without a price, if valid rows
 * follow it. Three defects cannot be: one that lasts to the last row, a recent `spike`, which was a valid row in its time,
 * and a `jump`, which shows that the file mixes units. Each is an input error.
 *
 * @param testRange for a run over a test period, the target's rows in it. Such a defect then only cuts the target
 * off, if it leaves the start of the period to be tested and is not a `jump` within the period.
 */
export function screenTarget(study: Study, testRange?: RowRange): Study {
  // The checks know what a market price can do. Another series may jump, stay at zero or change sign.
  if (study.transform === 'difference') return study;
  const { series, file = 'target' } = study.target;
  const defects = findTargetDefects(study);
  const firstForecastRow = testRange?.start ?? series.values.length - 1;
  const blocking = defects.find(({ kind, start, end }) =>
    kind === 'spike'
      ? firstForecastRow - start < MIN_SPIKE_AGE
      : kind === 'jump' || (kind !== 'range' && end === series.values.length),
  );
  if (!blocking) return { ...study, target: { ...study.target, series: removeDefects(series, defects) } };

  const message = `${blocking.message} ${describeRemedy(series, blocking)}`;
  if (!testRange || blocking.start < (blocking.kind === 'jump' ? testRange.end : testRange.start + 1))
    throw new InputError(`${file}: ${message}`);
  const notes = [...series.notes, `${message} Until then, the rows from there on are left out.`];
  const earlier = defects.filter(({ start }) => start < blocking.start);
  const valid = removeDefects({ ...sliceSeries(series, 0, blocking.start), notes }, earlier);
  return { ...study, target: { ...study.target, series: valid } };
}
