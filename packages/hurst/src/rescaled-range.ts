import { computeJackknifeMean } from './jackknife.ts';
import { computeSteps, type InputOption, readPath } from './path.ts';
import { listWindows, readScales, type ScalesOption } from './scales.ts';
import { fitScaling, type ScalingFit } from './scaling-fit.ts';

/** R/S of each window of `size` steps; `NaN` for a flat one. */
function computeRescaledRanges(steps: Float64Array, size: number, roundingError: number): Float64Array {
  const ratios = new Float64Array(Math.floor(steps.length / size));
  for (let window = 0, start = 0; window < ratios.length; window++, start += size) {
    let mean = 0;
    for (let t = start; t < start + size; t++) mean += steps[t];
    mean /= size;
    let level = 0;
    let low = 0;
    let high = 0;
    let squares = 0;
    for (let t = start; t < start + size; t++) {
      const step = steps[t] - mean;
      squares += step * step;
      level += step;
      // Sums of absolute values give the extremes without a branch, which a random walk would keep mispredicting.
      low = (low + level - Math.abs(low - level)) / 2;
      high = (high + level + Math.abs(high - level)) / 2;
    }
    const spread = Math.sqrt(squares / size);
    ratios[window] = spread > roundingError ? (high - low) / spread : Number.NaN;
  }
  return ratios;
}

/** The exact mean R/S of `size` independent normal steps (Anis and Lloyd 1976). */
function computeExpectedRange(size: number): number {
  // Γ((n - 1) / 2) / (√π Γ(n / 2)), by its recurrence from n = 2.
  let gammaRatio = 1;
  for (let n = 2; n < size; n++) gammaRatio = 2 / (Math.PI * (n - 1) * gammaRatio);
  let sum = 0;
  for (let i = 1; i < size; i++) sum += Math.sqrt((size - i) / i);
  return gammaRatio * sum;
}

export function fitRescaledRange(
  caller: string,
  signal: ArrayLike<number>,
  options: InputOption & ScalesOption & { corrected?: boolean },
): ScalingFit {
  const path = readPath(caller, signal, options, 32);
  const { length } = path.levels;
  const sizes = options.scales !== undefined ? readScales(caller, options.scales, 3, length) : listWindows(8, length);
  const steps = computeSteps(path);
  const logs = sizes.map((size) => {
    const correction = options.corrected === false ? 1 : Math.sqrt((Math.PI * size) / 2) / computeExpectedRange(size);
    return computeJackknifeMean(computeRescaledRanges(steps, size, path.roundingError), path.blockCount).map((ratio) =>
      Math.log(ratio * correction),
    );
  });
  return fitScaling(sizes, logs, { ...path, unit: 1, roundingError: 0 });
}
