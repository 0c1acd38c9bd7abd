import { InputError } from '@gold/internal';
import { DAY } from '../time/calendar.ts';
import { DATE_ORDERS, type DateOrder, getDateOrderEvidence, parseStamp } from './parse-stamp.ts';
import { SAMPLE_ROWS } from './table.ts';

function parseSample(cells: string[], order: DateOrder): number[] {
  return cells.slice(0, SAMPLE_ROWS).flatMap((cell) => parseStamp(cell, order)?.stamp ?? []);
}

/** The sum of the distances between consecutive dates. NaN if one of them is impossible. */
function computePathLength(stamps: number[]): number {
  return stamps.slice(1).reduce((sum, stamp, i) => sum + Math.abs(stamp - stamps[i]), 0);
}

function computeSortedGaps(cells: string[], order: DateOrder): number[] {
  const stamps = [...new Set(cells)].flatMap((cell) => parseStamp(cell, order)?.stamp ?? []).sort((a, b) => a - b);
  return stamps
    .slice(1)
    .map((stamp, i) => (stamp - stamps[i]) / DAY)
    .filter(Boolean)
    .sort((a, b) => a - b);
}

/**
 * The order under which the dates are months or quarters apart, if under the other they are a few days of each year,
 * such as 1 to 12 January.
 */
function findMonthlyOrder(cells: string[]): DateOrder | undefined {
  const [dmy, mdy] = (['dmy', 'mdy'] as const).map((order) => computeSortedGaps(cells, order));
  const isMonthly = (gaps: number[], otherGaps: number[]): boolean =>
    gaps[0] >= 20 && gaps[gaps.length >> 1] < 190 && otherGaps[0] < 20 && otherGaps[otherGaps.length - 1] > 200;
  if (isMonthly(dmy, mdy)) return 'dmy';
  return isMonthly(mdy, dmy) ? 'mdy' : undefined;
}

/**
 * Whether a column's dates put the day or the month first. Never a guess: a column that does not show it is an error,
 * and so is one that shows both, beyond a share of typos.
 */
export function findDateOrder(cells: string[], lines: number[], typoShare: number): DateOrder {
  const first = cells.findIndex(getDateOrderEvidence);
  if (first < 0) return 'dmy';
  const evidence = cells.map(getDateOrderEvidence);
  const [dmy, mdy] = (['dmy', 'mdy'] as const).map((kind) => evidence.filter((other) => other === kind).length);
  const quoteRow = (row: number): string => `"${cells[row]}" on line ${lines[row]}`;
  const monthlyOrder = dmy + mdy === 0 ? findMonthlyOrder(cells) : undefined;
  const order = monthlyOrder ?? (mdy > dmy ? 'mdy' : 'dmy');

  const yearFirstLength = computePathLength(parseSample(cells, 'ymd'));
  if (yearFirstLength > 0 && 5 * yearFirstLength < (computePathLength(parseSample(cells, order)) || Infinity)) {
    const possible = DATE_ORDERS.filter((other) => !parseSample(cells, other).includes(Number.NaN)).reverse();
    throw new InputError(
      `${quoteRow(first)} may have the year first; set dateOrder (--date-order) to ${possible.join(' or ')}`,
    );
  }
  if (Math.min(dmy, mdy) > typoShare * Math.max(dmy, mdy))
    throw new InputError(
      `${quoteRow(evidence.indexOf('dmy'))} has the day first, but ${quoteRow(evidence.indexOf('mdy'))} has the month first`,
    );
  if (dmy + mdy > 0 || monthlyOrder) return order;
  // A date such as 01/01/2024 is the same in both orders.
  const ambiguous = cells.findIndex(
    (cell, i) => evidence[i] === 'either' && parseStamp(cell, 'dmy')?.stamp !== parseStamp(cell, 'mdy')?.stamp,
  );
  if (ambiguous < 0) return order;
  throw new InputError(
    `${quoteRow(ambiguous)} could have the day or the month first; set dateOrder (--date-order) to dmy or mdy`,
  );
}
