import { InputError, isInputError } from '@gold/internal';
import { DAY, parseDate } from '@gold/series';
import type { RowRange } from '../study/row-range.ts';
import type { Study } from '../study/study.ts';
import type { AsOfTable } from '../study/table/as-of-table.ts';
import { getEarliestRow } from './folds.ts';

const DEFAULT_SHARE = 0.3;
const MAX_DEFAULT_ROWS = 2000;

/** The first and last day to forecast, as `YYYY-MM-DD`. */
export interface TestPeriod {
  /** Default: the last 30% of the rows up to `to`, and at most 2,000. */
  from?: string;
  to?: string;
}

/** The stamp of a date that the option `name` holds. */
export function parseOptionDate(name: string, date: string): number {
  try {
    return parseDate(date);
  } catch (error) {
    throw isInputError(error) ? new InputError(`${name}: ${error.message}`) : error;
  }
}

/** The period that `options` gives, with the study's own in place of a missing bound. */
export function resolveTestPeriod({ test }: Study, options: TestPeriod): TestPeriod {
  return { from: options.from ?? test?.from, to: options.to ?? test?.to };
}

/** The rows that are dated within the period. */
export function findPeriodRows(stamps: Float64Array, period: TestPeriod): RowRange {
  const [from, to] = (['from', 'to'] as const).map((name) =>
    period[name] === undefined ? undefined : parseOptionDate(name, period[name]),
  );
  if (from !== undefined && to !== undefined && from > to) {
    throw new InputError(`the test period is empty: from (${period.from}) is after to (${period.to})`);
  }
  const countRowsBefore = (stamp: number): number => stamps.findLastIndex((other) => other < stamp) + 1;
  const end = to === undefined ? stamps.length : countRowsBefore(to + DAY);
  const defaultStart = end - Math.min(MAX_DEFAULT_ROWS, Math.ceil(DEFAULT_SHARE * end));
  return { start: from === undefined ? defaultStart : countRowsBefore(from), end };
}

/** The rows whose forecast at this horizon is for a day in the period, and which have enough history. */
export function findTestRows({ stamps, dates }: AsOfTable, period: TestPeriod, horizon: number): RowRange {
  const { start, end } = findPeriodRows(stamps, period);
  const rows = { start: Math.max(start - horizon, getEarliestRow(horizon)), end: end - horizon };
  if (rows.start < rows.end) return rows;
  throw new InputError(
    `there is no price to forecast from ${period.from ?? 'the start'} to ${period.to ?? 'the end'}; ` +
      `with the history that training needs, the data allows ${dates[getEarliestRow(horizon) + horizon]} to ${dates.at(-1)}`,
  );
}
