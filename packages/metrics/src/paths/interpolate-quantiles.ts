import { checkFinite, checkInteger, checkOptions, compareRounded, InputError } from '@gold/internal';
import { OPTION_ALIASES } from '../option-aliases.ts';
import { readQuantiles } from '../read-columns.ts';

const MAX_STEP_COUNT = 5000;

export interface StepOptions {
  /** At least two. */
  levels: readonly number[];
  /** The step of each row of quantiles, in increasing order. Default: 1, 2, 3 and so on. */
  horizons?: readonly number[];
  /** The variance of each step, in any unit. Its length is the number of steps. Default: equal, up to the last horizon. */
  variances?: ArrayLike<number>;
}

/** Checked arguments, with the defaults filled in. */
export interface StepForecast {
  values: Float64Array;
  levels: readonly number[];
  horizons: readonly number[];
  variances: ArrayLike<number>;
}

export function readStepForecast(caller: string, quantiles: ArrayLike<number>, options: StepOptions): StepForecast {
  const { levels } = options ?? {};
  checkFinite(caller, 'levels', levels, 2);
  checkFinite(caller, 'quantiles', quantiles);
  const { horizons = Array.from({ length: Math.ceil(quantiles.length / levels.length) }, (_, i) => i + 1) } = options;
  checkFinite(caller, 'horizons', horizons);
  for (let i = 0; i < horizons.length; i++)
    checkInteger(caller, `horizons[${i}]`, horizons[i], i > 0 ? horizons[i - 1] + 1 : 1, MAX_STEP_COUNT);
  const values = readQuantiles(caller, quantiles, levels, horizons.length);
  const crossed = values.findIndex((value, i) => i % levels.length > 0 && compareRounded(value, values[i - 1]) < 0);
  if (crossed >= 0) throw new InputError(`${caller}: quantiles[${crossed}] is below the one before; sort them first`);
  const lastHorizon = horizons[horizons.length - 1];
  const { variances = new Float64Array(lastHorizon).fill(1) } = options;
  checkFinite(caller, 'variances', variances, lastHorizon);
  checkInteger(caller, 'variances.length', variances.length, lastHorizon, MAX_STEP_COUNT);
  for (let i = 0; i < variances.length; i++)
    if (variances[i] <= 0) throw new InputError(`${caller}: variances[${i}] is ${variances[i]}, but must be positive`);
  return { values, levels, horizons, variances };
}

/** The median of the row that starts at `start`, or the quantile nearest to it. */
function estimateMedian({ values, levels }: StepForecast, start: number): number {
  const upper = levels.findIndex((level) => level >= 0.5);
  if (upper <= 0) return values[start + (upper === 0 ? 0 : levels.length - 1)];
  const weight = (levels[upper] - 0.5) / (levels[upper] - levels[upper - 1]);
  return values[start + upper] + weight * (values[start + upper - 1] - values[start + upper]);
}

export function fillSteps(forecast: StepForecast): Float64Array {
  const { values, levels, horizons, variances } = forecast;
  const width = levels.length;
  const times = new Float64Array(variances.length + 1);
  for (let i = 0; i < variances.length; i++) times[i + 1] = times[i] + variances[i];
  const medians = Array.from(horizons, (_, row) => estimateMedian(forecast, row * width));
  const result = new Float64Array(variances.length * width);
  for (let step = 1, next = 0; step <= variances.length; step++) {
    if (horizons[next] === step) {
      result.set(values.subarray(next * width, ++next * width), (step - 1) * width);
      continue;
    }
    const [before, after] = [Math.max(0, next - 1), Math.min(next, horizons.length - 1)];
    const [time, start, end] = [times[step], times[horizons[before]], times[horizons[after]]];
    const weight = before === after ? 0 : (time - start) / (end - start);
    const median =
      next === 0 ? (medians[0] * time) / end : medians[before] + weight * (medians[after] - medians[before]);
    const [startFactor, endFactor] = [(1 - weight) * Math.sqrt(time / start), weight * Math.sqrt(time / end)];
    for (let k = 0; k < width; k++)
      result[(step - 1) * width + k] =
        median +
        startFactor * (values[before * width + k] - medians[before]) +
        endFactor * (values[after * width + k] - medians[after]);
  }
  return result;
}

/**
 * The quantiles of a cumulative change at every step, from those at a few horizons. The median moves in proportion to
 * the cumulative variance, from zero at the start, and stays constant after the last horizon. Each quantile's distance
 * from the median, divided by the root of that variance, is interpolated linearly.
 *
 * @param quantiles horizons × levels, of the change from now, such as the log return
 * @returns steps × levels
 * @example interpolateQuantiles([-2, 2], { levels: [0.1, 0.9], horizons: [4] }) // -1, 1, -1.41, 1.41, ...
 */
export function interpolateQuantiles(quantiles: ArrayLike<number>, options: StepOptions): Float64Array {
  checkOptions('interpolateQuantiles', options, ['levels', 'horizons', 'variances'], OPTION_ALIASES);
  return fillSteps(readStepForecast('interpolateQuantiles', quantiles, options));
}
