import type { DenoiseOptions } from './denoise.ts';
import { checkOptionNames } from './option-names.ts';
import { listCandidates, readScreening, screenImfs } from './screening.ts';
import { type CausalStream, createStream, type ResumeOptions, resumeStream, type SavedStream } from './stream.ts';
import {
  type Convergence,
  computeTable,
  createWindowDecomposer,
  type FromOption,
  type Trailing,
  type WindowOptions,
} from './trailing.ts';

export interface CausalDenoiseOptions extends DenoiseOptions, WindowOptions {
  /**
   * The fixed number of IMFs to classify; slower ones stay in the residue. Default 2 for EEMD, whose later IMFs are too
   * regular to count as noise, and 4 for the other methods.
   */
  maxImfs?: number;
}

/** One IMF at one date. If the window lacks it, it is 0 and kept, and its measures are `NaN`. */
export interface JudgedValue {
  value: number;
  hurst: number;
  entropy: number;
  kept: boolean;
}

export interface DenoisedPoint extends Convergence {
  /** The denoised sample. */
  value: number;
  imfs: JudgedValue[];
  residue: number;
}

/** One IMF by date; see {@link JudgedValue}. `kept` holds 1 or 0. */
export interface JudgedSeries {
  values: Float64Array;
  hurst: Float64Array;
  entropy: Float64Array;
  kept: Uint8Array;
}

export interface CausalDenoised extends Convergence {
  /** The denoised signal, finite at every index. */
  values: Float64Array;
  /** Exactly `maxImfs` components, fastest first; with `vmd`, the out-of-band component precedes them. With `residue` they add up to the signal. */
  imfs: JudgedSeries[];
  residue: Float64Array;
  /** The first index that was denoised. Before it, `values` and `residue` are the signal itself. */
  start: number;
}

const ABSENT: JudgedValue = { value: 0, hurst: Number.NaN, entropy: Number.NaN, kept: true };

export function createTrailingDenoiser(
  caller: string,
  options: CausalDenoiseOptions,
): Trailing<DenoisedPoint, CausalDenoised> {
  const {
    window,
    settings,
    options: resolved,
    decompose,
  } = createWindowDecomposer(caller, options, () => ((options.method ?? 'eemd') === 'eemd' ? 2 : 4));
  const screening = readScreening(caller, options);
  const { vmdAlpha: _alpha, ...thresholds } = screening;
  const componentCount = settings.maxImfs + (settings.method === 'vmd' ? 1 : 0);
  const orders = Array.from({ length: componentCount }, (_, k) => k);
  const last = window - 1;
  return {
    window,
    settings,
    options: { ...resolved, ...thresholds },
    compute(signal) {
      const parts = listCandidates(decompose(signal), screening);
      const { values, classifications } = screenImfs(signal, parts.imfs, screening, 'last');
      const classified = orders.map((k) => {
        if (k >= classifications.length) return { ...ABSENT };
        const { hurst, entropy, kept } = classifications[k];
        return { value: parts.imfs[k][last], hurst, entropy, kept };
      });
      return { value: values[last], imfs: classified, residue: parts.residue[last], converged: parts.converged };
    },
    passThrough: (value) => ({ value, imfs: orders.map(() => ({ ...ABSENT })), residue: value, converged: true }),
    createTable(length, start) {
      const allocateColumn = (): Float64Array => new Float64Array(length);
      const series = orders.map(() => ({
        values: allocateColumn(),
        hurst: allocateColumn(),
        entropy: allocateColumn(),
        kept: new Uint8Array(length),
      }));
      return { values: allocateColumn(), imfs: series, residue: allocateColumn(), start, converged: true };
    },
    write(table, index, point) {
      table.values[index] = point.value;
      table.residue[index] = point.residue;
      table.converged &&= point.converged;
      table.imfs.forEach((series, k) => {
        series.values[index] = point.imfs[k].value;
        series.hurst[index] = point.imfs[k].hurst;
        series.entropy[index] = point.imfs[k].entropy;
        series.kept[index] = Number(point.imfs[k].kept);
      });
    },
  };
}

/**
 * A denoiser that is safe for forecasting: `values[t]` is the last value of `denoise` on the `window` samples that
 * end at t, except that an IMF is also kept where its end effect would outweigh the noise. It depends on those
 * samples and the options alone, bit for bit, so a series can be cut into overlapping
 * chunks. The first `window - 1` values are the signal's own. Costs one decomposition of a window for each index.
 *
 * @example
 * const { values } = denoiseCausal(logPrices, { window: 256, trials: 50 });
 */
export function denoiseCausal(
  signal: ArrayLike<number>,
  options: CausalDenoiseOptions & FromOption = {},
): CausalDenoised {
  checkOptionNames('denoiseCausal', options);
  return computeTable('denoiseCausal', createTrailingDenoiser('denoiseCausal', options), signal, options);
}

/**
 * {@link denoiseCausal} for live data.
 *
 * @example
 * const denoiser = createDenoiser({ trials: 50 });
 * const { value } = denoiser.push(price);
 */
export function createDenoiser(options: CausalDenoiseOptions = {}): CausalStream<DenoisedPoint> {
  checkOptionNames('createDenoiser', options);
  return createStream('createDenoiser', 'denoiser', createTrailingDenoiser('createDenoiser', options));
}

/**
 * Continues a denoiser from what its `save` returned, with the results that it would have given.
 *
 * @example
 * const denoiser = resumeDenoiser(JSON.parse(text));
 */
export function resumeDenoiser(saved: SavedStream, options: ResumeOptions = {}): CausalStream<DenoisedPoint> {
  return resumeStream('resumeDenoiser', 'denoiser', saved, options, (savedOptions) => {
    checkOptionNames('resumeDenoiser', savedOptions);
    return createTrailingDenoiser('resumeDenoiser', savedOptions);
  });
}
