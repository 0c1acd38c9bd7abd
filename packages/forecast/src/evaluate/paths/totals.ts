// An average and the cost of a schedule are both weighted sums of prices.
import { InputError, selectQuantiles } from '@gold/internal';
import type { Paths } from '@gold/metrics';
import { formatDate, type Order } from '@gold/series';
import type { AsOfTable } from '../../study/table/as-of-table.ts';
import { getTransform } from '../../study/transform.ts';
import type { Run } from '../run.ts';
import { parseOptionDate } from '../test-period.ts';
import { checkNotPast, type DateRange, getEnclosingRange, getEndOfDay, listSessionsUntil } from './periods.ts';
import type { Questions } from './questions.ts';

/** `known` plus the price at each coming step times its weight. `weights[0]` is for the next session. */
export interface WeightedSum {
  known: number;
  weights: number[];
}

export interface AveragePlan extends WeightedSum {
  from: string;
  to: string;
  /** The sessions in the period, and how many of them already have a price. */
  sessionCount: number;
  knownCount: number;
}

/** `month` and `quarter` mean the one that the next session is in. */
export function planAverage(
  source: AsOfTable,
  row: number,
  { label, range }: Questions['averages'][number],
): AveragePlan {
  const { stamps, prices, dates, sessions } = source;
  const { start, end }: DateRange =
    typeof range === 'string' ? getEnclosingRange(sessions.listNext(row, 1)[0], range) : range;
  const [from, to] = [formatDate(start), formatDate(end)];
  const next = listSessionsUntil(source, row, end, `average: ${label}`);
  if (start < stamps[0] && sessions.calendars[row].findLastSession(stamps[0] - 1, stamps[row]) >= start)
    throw new InputError(`average: ${label}: it starts before the first price, of ${dates[0]}`);
  let [knownSum, knownCount] = [0, 0];
  for (; stamps[row - knownCount] >= start; knownCount++) knownSum += prices[row - knownCount];
  const sessionCount = knownCount + next.filter((stamp) => stamp >= start).length;
  if (sessionCount === 0) throw new InputError(`average: ${label}: there is no session from ${from} to ${to}`);
  const weights = next.map((stamp) => (stamp >= start ? 1 / sessionCount : 0));
  return { from, to, sessionCount, knownCount, known: knownSum / sessionCount, weights };
}

/** Each order is priced at the last session on or before its date. */
export function planSchedule(source: AsOfTable, row: number, orders: readonly Order[]): WeightedSum {
  const ends = orders.map(({ date }) => getEndOfDay(parseOptionDate('schedule', date)));
  const [first, last] = [ends.reduce((a, b) => Math.min(a, b)), ends.reduce((a, b) => Math.max(a, b))];
  checkNotPast(source, row, first, `schedule: ${formatDate(first)}`);
  const next = listSessionsUntil(source, row, last, `schedule: ${formatDate(last)}`);
  const sum = { known: 0, weights: next.map(() => 0) };
  for (const [i, { quantity }] of orders.entries()) {
    const index = next.findLastIndex((stamp) => stamp <= ends[i]);
    if (index < 0) sum.known += quantity * source.prices[row];
    else sum.weights[index] += quantity;
  }
  return sum;
}

/** The sum on each path. */
export function computeTotals(
  { source, settings }: Run,
  row: number,
  paths: Pick<Paths, 'pathCount' | 'getValues'>,
  { known, weights }: WeightedSum,
): Float64Array {
  const { addReturn } = getTransform(settings);
  const last = source.prices[row];
  const totals = new Float64Array(paths.pathCount).fill(known);
  weights.forEach((weight, index) => {
    if (weight === 0) return;
    const returns = paths.getValues(index + 1);
    for (let path = 0; path < totals.length; path++) totals[path] += weight * addReturn(last, returns[path]);
  });
  return totals;
}

export function computeTotalQuantiles(...[run, ...rest]: Parameters<typeof computeTotals>): number[] {
  return selectQuantiles(computeTotals(run, ...rest), run.settings.quantiles);
}
