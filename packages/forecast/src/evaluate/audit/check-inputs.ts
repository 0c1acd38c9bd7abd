import { correlation, quantileSorted } from '@gold/internal';
import { DAY, formatDate } from '@gold/series';
import { computeFeature } from '../../features/registered-features.ts';
import { getTargetSeries } from '../../pipeline/base-table.ts';
import type { RowRange } from '../../study/row-range.ts';
import type { Input } from '../../study/study.ts';
import type { AlignedInput, AsOfTable } from '../../study/table/as-of-table.ts';
import { getInputSchedule, getTargetSchedule } from '../../study/table/timing.ts';
import type { Run } from '../run.ts';
import { type CandidateSeries, findShift, listUpdatedRows, measureForesight } from './measure-foresight.ts';

/** The share of a market's next return that may be predictable without any advantage in time. */
const MAX_PREDICTABLE_SHARE = 0.04;
/** Variance can accrue this many times faster than the clock runs, since trading is concentrated in a few hours. */
const MAX_VARIANCE_RATE = 3;
/** The most rows that one test uses, the latest ones. */
const MAX_ROWS = 5000;
/** After 28 years, dates fall on the same weekdays again. */
const RELOCATION = { days: 10_227, rows: 7 };
const MIN_RELOCATED_CORRELATION = 0.99;

/** Whether an input knows more of the future than its stated timing allows. */
export interface InputCheck {
  input: string;
  /** The share of the time to the target's next price that has typically passed when the input is observed. */
  elapsed: number;
  /** The share of the variance of the return `step` rows ahead that it explains, and the most that is plausible. */
  step: number;
  explained: number;
  limit: number;
  /** It is the target shifted by `step` rows, or it explains more than `limit` beyond doubt. */
  failure?: 'shifted target' | 'implausible';
}

function measureElapsedShare({ study }: Run, input: Input, aligned: AlignedInput, range: RowRange): number {
  const [target, { observed }] = [getTargetSchedule(study.target), getInputSchedule(input)];
  const shares = Float64Array.from(
    listUpdatedRows(aligned, range, 1),
    (t) => (observed[aligned.rows[t]] - target.observed[t]) / target.periods[t],
  );
  return Math.max(0, Math.min(1, quantileSorted(shares.sort(), 0.5) || 0));
}

function checkSeries(
  run: Run,
  input: string,
  series: CandidateSeries,
  elapsed: number,
  testRange: RowRange,
  isPredictive = false,
): InputCheck {
  const target = getTargetSeries(run);
  const wholeRange = { start: Math.max(0, testRange.end - MAX_ROWS), end: testRange.end };
  // A leak that is confined to the test period would be diluted in the whole.
  const ranges = [wholeRange, { ...wholeRange, start: Math.max(wholeRange.start, testRange.start) }];
  // Only a market's returns are known to be nearly unpredictable.
  const baseLimit = isPredictive || run.settings.transform === 'difference' ? 1 : MAX_PREDICTABLE_SHARE;
  const getLimit = (step: number): number =>
    step > 1 ? baseLimit : 1 - (1 - baseLimit) * (1 - elapsed) ** MAX_VARIANCE_RATE;
  const shift = ranges.map((range) => findShift(series, target, range, baseLimit < 1)).find(Boolean);
  if (shift) return { input, elapsed, step: shift, explained: 1, limit: getLimit(shift), failure: 'shifted target' };
  const checks = [1, 2].flatMap((step) =>
    ranges.map((range): InputCheck => {
      const { share, lowerBound } = measureForesight(series, target, range, step);
      const limit = getLimit(step);
      return { input, elapsed, step, explained: share, limit, failure: lowerBound > limit ? 'implausible' : undefined };
    }),
  );
  return checks.find(({ failure }) => failure) ?? checks[0];
}

/** The same prices and inputs at other dates and other row numbers. */
function relocateSource(source: AsOfTable): AsOfTable {
  const stamps = source.stamps.slice(RELOCATION.rows).map((stamp) => stamp + RELOCATION.days * DAY);
  return {
    ...source,
    stamps,
    dates: Array.from(stamps, (stamp, i) => formatDate(stamp) + source.dates[RELOCATION.rows + i].slice(10)),
    prices: source.prices.slice(RELOCATION.rows),
    inputs: source.inputs.map((input) => ({ ...input, values: input.values.slice(RELOCATION.rows) })),
  };
}

/**
 * A feature that is computed from the data it is given keeps its values when that data is relocated, and the reruns test
 * it. One that looks its values up elsewhere, by date or by row, loses them, and is tested as an input.
 */
async function checkFeatures(run: Run, testRange: RowRange, elapsed: number): Promise<InputCheck[]> {
  const rows = Int32Array.from(run.source.prices.keys());
  const selectLatest = (values: Float64Array): Float64Array =>
    values.slice(-Math.floor(rows.length / 2)).map((value) => value || 0);
  const checks: InputCheck[] = [];
  for (const name of new Set(run.models.flatMap(({ settings }) => settings.features ?? []))) {
    const columns = await computeFeature(name, run);
    const relocated = await computeFeature(name, { ...run, source: relocateSource(run.source) }).catch(() => []);
    columns.forEach(([column, values], j) => {
      const isComputed =
        j < relocated.length &&
        correlation(selectLatest(values), selectLatest(relocated[j][1])) > MIN_RELOCATED_CORRELATION;
      checks.push(checkSeries(run, column, { values, rows }, elapsed, testRange, isComputed));
    });
  }
  return checks;
}

/** Tests each input and each registered feature for foresight. A duty moves the price by law, so it is exempt. */
export async function checkInputs(run: Run, testRange: RowRange): Promise<InputCheck[]> {
  const inputChecks = run.source.inputs.flatMap((aligned) => {
    const input = run.study.inputs?.[aligned.name];
    if (!input || input.role === 'duty') return [];
    const elapsed = measureElapsedShare(run, input, aligned, { start: 0, end: testRange.end });
    return [checkSeries(run, aligned.name, aligned, elapsed, testRange, input.predictive)];
  });
  const elapsed = Math.max(0, ...inputChecks.map((check) => check.elapsed));
  return [...inputChecks, ...(await checkFeatures(run, testRange, elapsed))];
}
