import type { WithDecomposer } from './custom-decomposer.ts';
import { checkOptionNames } from './option-names.ts';
import type { DecomposeOptions } from './settings.ts';
import { type CausalStream, createStream, type ResumeOptions, resumeStream, type SavedStream } from './stream.ts';
import {
  type Convergence,
  computeTable,
  createWindowDecomposer,
  type FromOption,
  type Trailing,
  type WindowOptions,
} from './trailing.ts';

export interface CausalOptions extends WithDecomposer<DecomposeOptions>, WindowOptions {
  /** The fixed number of IMFs. One that a window lacks is 0 at that date. Default: log2 of the window, less 3. */
  maxImfs?: number;
}

/** The components at one date. They add up to the sample. */
export interface DecomposedPoint extends Convergence {
  imfs: number[];
  residue: number;
}

export interface CausalDecomposition extends Convergence {
  /** Exactly `maxImfs` series, fastest first. With `residue` they add up to the signal. */
  imfs: Float64Array[];
  residue: Float64Array;
  /** The first index that was decomposed. Before it the IMFs are 0 and the residue is the signal. */
  start: number;
}

export function createTrailingDecomposition(
  caller: string,
  options: CausalOptions,
): Trailing<DecomposedPoint, CausalDecomposition> {
  const {
    window,
    settings,
    options: resolved,
    decompose,
  } = createWindowDecomposer(caller, options, (size) => Math.floor(Math.log2(size)) - 3);
  const orders = Array.from({ length: settings.maxImfs }, (_, k) => k);
  return {
    window,
    settings,
    options: resolved,
    compute(values) {
      const parts = decompose(values);
      return {
        imfs: orders.map((k) => parts.imfs[k]?.[window - 1] ?? 0),
        residue: parts.residue[window - 1],
        converged: parts.converged,
      };
    },
    passThrough: (value) => ({ imfs: orders.map(() => 0), residue: value, converged: true }),
    createTable: (length, start) => ({
      imfs: orders.map(() => new Float64Array(length)),
      residue: new Float64Array(length),
      start,
      converged: true,
    }),
    write(table, index, point) {
      for (const k of orders) table.imfs[k][index] = point.imfs[k];
      table.residue[index] = point.residue;
      table.converged &&= point.converged;
    },
  };
}

/**
 * A decomposition that is safe for forecasting, by any method: the components at index t are the last values of a
 * decomposition of the `window` samples that end at t. They depend on those samples and the options alone, bit for
 * bit. Costs one decomposition of a window for each index.
 *
 * @example
 * const { imfs, residue } = decomposeCausal(prices, { method: 'ceemdan', window: 128, maxImfs: 4 });
 */
export function decomposeCausal(
  signal: ArrayLike<number>,
  options: CausalOptions & FromOption = {},
): CausalDecomposition {
  checkOptionNames('decomposeCausal', options);
  return computeTable('decomposeCausal', createTrailingDecomposition('decomposeCausal', options), signal, options);
}

/**
 * {@link decomposeCausal} for live data.
 *
 * @example
 * const decomposer = createDecomposer({ window: 128 });
 * const { imfs, residue } = decomposer.push(price);
 */
export function createDecomposer(options: CausalOptions = {}): CausalStream<DecomposedPoint> {
  checkOptionNames('createDecomposer', options);
  return createStream('createDecomposer', 'decomposer', createTrailingDecomposition('createDecomposer', options));
}

/**
 * Continues a decomposer from what its `save` returned, with the results that it would have given.
 *
 * @example
 * const decomposer = resumeDecomposer(JSON.parse(text));
 */
export function resumeDecomposer(saved: SavedStream, options: ResumeOptions = {}): CausalStream<DecomposedPoint> {
  return resumeStream('resumeDecomposer', 'decomposer', saved, options, (savedOptions) => {
    checkOptionNames('resumeDecomposer', savedOptions);
    return createTrailingDecomposition('resumeDecomposer', savedOptions);
  });
}
