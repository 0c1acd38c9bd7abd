import {
  checkInteger,
  checkNumber,
  extent,
  isConstant,
  normalize,
  ROUNDING_ERROR,
  readSignal,
  standardDeviation,
} from '@gold/internal';
import { withSignal } from './kernel.ts';

/** The options of the entropies that compare templates: runs of consecutive samples. */
export interface TemplateOptions {
  /** The template length m, from 1 to 16. Default 2. */
  dimension?: number;
  /**
   * The distance r, in the signal's units. Templates match when all their samples differ by strictly less than r;
   * with 0, when they are equal. Rounding error decides neither. Default 0.2 population standard deviations.
   */
  tolerance?: number;
}

export interface Templates {
  values: Float64Array;
  dimension: number;
  /** Positive. */
  tolerance: number;
}

const MAX_LENGTH = 2 ** 22;
/** The convention of Richman and Moorman (2000). */
const DEFAULT_TOLERANCE_DEVIATIONS = 0.2;
/** Keeps the rounding error of one huge outlier from changing the tolerance for all other samples. */
const MAX_TOLERANCE_REDUCTION = 1e-4;

/** Checks the arguments of a template entropy and fills in the defaults. */
export function readTemplates(
  caller: string,
  signal: ArrayLike<number>,
  options: TemplateOptions,
  maxLength: number = MAX_LENGTH,
): Templates {
  const { dimension = 2 } = options;
  checkInteger(caller, 'dimension', dimension, 1, 16);
  const values = readSignal(caller, 'signal', signal, dimension + 2, maxLength);
  if (options.tolerance !== undefined) checkNumber(caller, 'tolerance', options.tolerance, 0);
  if (isConstant(values)) return { values: new Float64Array(values.length), dimension, tolerance: 1 };
  const tolerance =
    options.tolerance === undefined ? computeDefaultTolerance(values) : excludeRoundingError(options.tolerance, values);
  return { values, dimension, tolerance: Math.max(tolerance, Number.MIN_VALUE) };
}

/**
 * On a grid such as 0.1, 0.2, 0.3, many distances equal a tolerance of 0.1 up to rounding error, and none of them may
 * match. With a tolerance of 0, samples that are equal up to rounding error do match.
 */
function excludeRoundingError(tolerance: number, signal: Float64Array): number {
  const { min, max } = extent(signal);
  const error = ROUNDING_ERROR * Math.max(-min, max);
  return tolerance === 0 ? error : tolerance - Math.min(error, MAX_TOLERANCE_REDUCTION * tolerance);
}

function computeDefaultTolerance(signal: Float64Array): number {
  const { values, scale } = normalize(signal);
  return DEFAULT_TOLERANCE_DEVIATIONS * standardDeviation(values) * scale;
}

/** Calls `read` with the counts of `countMatches` in `assembly/matches.ts`, which are valid only during the call. */
export function withMatchCounts<Result>(
  { values, dimension, tolerance }: Templates,
  { count, totalsOnly }: { count: number; totalsOnly: boolean },
  read: (counts: Int32Array) => Result,
): Result {
  return withSignal(values, (kernel, address) => {
    const counts = kernel.countMatches(address, values.length, dimension, tolerance, count, totalsOnly);
    return read(new Int32Array(kernel.memory.buffer, counts, 2 * values.length));
  });
}
