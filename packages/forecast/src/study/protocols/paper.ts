import { denoise } from '@gold/eemd';
import { checkChoice, checkOptions, InputError } from '@gold/internal';
import {
  asOf,
  DAY,
  dailySeries,
  fillLagrange,
  filterSeries,
  findRowDefects,
  formatDate,
  type RowDefect,
  type Series,
  startOfDay,
  WEEKDAY_NAMES,
} from '@gold/series';
import { assignNews } from '../news/assign-news.ts';
import type { Input, Study } from '../study.ts';
import type { AlignedInput, AsOfTable } from '../table/as-of-table.ts';
import { createSessions } from '../table/sessions.ts';
import { getTargetSchedule } from '../table/timing.ts';
import { CAUSAL } from './causal.ts';
import type { Protocol } from './protocol.ts';

/** The denoiser's Hurst estimator needs about this many values. */
const MIN_DENOISED = 64;

/** The observations on each side of a gap through which each filling's polynomial passes. */
const SIDE_COUNTS = { lagrange: 5, linear: 1 };

function fillDays(series: Series, days: Float64Array, side: number): Float64Array {
  if (series.intraday) throw new InputError('protocol: paper works on calendar days, so it cannot take intraday bars');
  return fillLagrange(series.stamps.map(startOfDay), series.values, days, { side });
}

/** Across a long gap the polynomial can swing below zero, where a price has no logarithm. It keeps its last value. */
function replaceNonPositive(values: Float64Array): Float64Array {
  for (let t = 1; t < values.length; t++) if (values[t] <= 0) values[t] = values[t - 1];
  return values;
}

/** The rows with a wrong value. The filling would spread each over its neighbours. */
function findWrongValues({ series, role, verifiedDates }: Input, firstDay: number): RowDefect[] {
  const firstRow = Math.max(0, asOf(series.stamps, [firstDay])[0]);
  const defects = findRowDefects(series, { kind: role ?? 'factor', verifiedDates, firstRow });
  return defects.filter(({ kind }) => kind !== 'range' && kind !== 'flat');
}

function alignInput(name: string, input: Input, days: Float64Array, study: Study, side: number): AlignedInput {
  const { role } = input;
  const defects = findWrongValues(input, days[0]);
  const series = filterSeries(input.series, (row) => !defects.some(({ start, end }) => row >= start && row < end));
  let values = fillDays(series, days, side);
  if (role === 'duty') {
    values = Float64Array.from(asOf(series.stamps, days), (row) => series.values[row] ?? Number.NaN);
  } else if (role) {
    replaceNonPositive(values);
  }
  const start = values.findIndex(Number.isFinite);
  const span = values.subarray(start, values.findLastIndex(Number.isFinite) + 1);
  if (!role && study.denoise?.enabled !== false && span.length >= MIN_DENOISED)
    span.set(denoise(span, { seed: study.seed, rule: 'paper' }).values);
  const masks = Array.from(values, (value, t) =>
    Number.isFinite(value) ? undefined : start >= 0 && t > start ? 'stale' : 'not yet started',
  );
  return { name, role, values, ranges: days.map(() => Number.NaN), rows: Int32Array.from(days.keys()), masks, defects };
}

/** One row for each calendar day, with every series filled from both sides and no publication delay. */
function align(study: Study, side: number): AsOfTable {
  const { series } = study.target;
  const tradingDays = new Set(series.stamps.map(startOfDay));
  const first = startOfDay(series.stamps[0]);
  const length = tradingDays.size === 0 ? 0 : (startOfDay(series.stamps[series.stamps.length - 1]) - first) / DAY + 1;
  const days = Float64Array.from({ length }, (_, day) => first + day * DAY);
  const prices = fillDays(series, days, side);
  const dates = Array.from(days, formatDate);
  const daySeries = dailySeries(dates, days);
  const issuedAt = days.map((day) => day + DAY - 1);
  return {
    stamps: days,
    prices: study.transform === 'difference' ? prices : replaceNonPositive(prices),
    ranges: days.map(() => Number.NaN),
    intraday: false,
    dates,
    issuedAt,
    issued: dates,
    elapsedWeekdays: 0,
    sessions: createSessions(
      { ...study, calendar: { weekdays: [...WEEKDAY_NAMES] } },
      daySeries,
      getTargetSchedule({ series: daySeries }),
    ),
    filled: Uint8Array.from(days, (day) => (tradingDays.has(day) ? 0 : 1)),
    news: assignNews(study.news ?? [], issuedAt),
    inputs: Object.entries(study.inputs ?? {}).map(([name, input]) => alignInput(name, input, days, study, side)),
  };
}

/**
 * `PAPER` with another `filling` of the days without a price: `linear` interpolation, or `none`, which keeps the rows and
 * the inputs of the causal protocol. The stages still decompose each whole series, so it **sees the future**.
 */
export function createPaperProtocol(options: { filling?: 'lagrange' | 'linear' | 'none' } = {}): Protocol {
  checkOptions('createPaperProtocol', options, ['filling']);
  const { filling = 'lagrange' } = options;
  checkChoice('createPaperProtocol', 'filling', filling, ['lagrange', 'linear', 'none']);
  const protocol = { ...CAUSAL, name: 'paper', lookAhead: true };
  return filling === 'none' ? protocol : { ...protocol, align: (study) => align(study, SIDE_COUNTS[filling]) };
}

/**
 * What the papers did: calendar days, two-sided Lagrange filling, one decomposition of the whole of the target and of
 * each factor, and one fixed split. **It sees the future**, and exists only to reproduce their figures.
 */
export const PAPER: Protocol = createPaperProtocol();
