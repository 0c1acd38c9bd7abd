import { runningMean } from '@gold/internal';
import { DAY } from '@gold/series';
import type { AsOfTable } from '../../study/table/as-of-table.ts';
import { findInputByRole } from '../../study/table/find-input.ts';

const MAX_LOG_RATIO = 1.5;
const LONG_RUN_RATE = 1 / 500;
const HOUR = DAY / 24;

/** A measure's mean size over `span` rows against the volatility, as a log ratio less its long-run mean; zero where it is missing. */
function computeLogRatios(volatility: Float64Array, measure: Float64Array, span: number): Float64Array {
  const [updateRecent, updateLongRun] = [runningMean(1 / span), runningMean(LONG_RUN_RATE)];
  const ratios = new Float64Array(measure.length);
  for (let t = 0; t < ratios.length; t++) {
    if (Number.isNaN(measure[t])) continue;
    const ratio = Math.log(Math.max(1e-8, updateRecent(Math.abs(measure[t]))) / volatility[t]);
    ratios[t] = Math.max(-MAX_LOG_RATIO, Math.min(MAX_LOG_RATIO, ratio - updateLongRun(ratio)));
  }
  return ratios;
}

/** One column for each weekday or, for intraday bars, each hour: 1 in its rows, and 0 elsewhere. */
function createSlotIndicators({ stamps, intraday }: AsOfTable): Float64Array[] {
  const [unit, slotCount] = intraday ? [HOUR, 24] : [DAY, 7];
  const columns = Array.from({ length: slotCount }, () => new Float64Array(stamps.length));
  for (let t = 0; t < stamps.length; t++) (columns.at(Math.floor(stamps[t] / unit) % slotCount) as Float64Array)[t] = 1;
  return columns;
}

/**
 * What may show that the next return will be larger or smaller than `volatility` has it: the recent errors, the implied
 * volatility, the high-low ranges of the target and the lead, and the weekday or the hour.
 */
export function computeVolatilityIndicators(
  source: AsOfTable,
  errors: Float64Array,
  volatility: Float64Array,
): Float64Array[] {
  const measures: [Float64Array | undefined, spans: number[]][] = [
    [errors, [4, 20, 120]],
    [findInputByRole(source.inputs, 'impliedVolatility')?.values, [1, 10]],
    [source.ranges, [2, 12]],
    [findInputByRole(source.inputs, 'lead')?.ranges, [2, 12]],
  ];
  return [
    ...measures.flatMap(([measure, spans]) =>
      measure ? spans.map((span) => computeLogRatios(volatility, measure, span)) : [],
    ),
    ...createSlotIndicators(source),
  ];
}
