import { checkChoice, normalize, ROUNDING_ERROR, readSignal } from '@gold/internal';
import { JACKKNIFE_BLOCK_COUNT } from './jackknife.ts';

export interface InputOption {
  /**
   * Whether the signal is a path, such as log prices (`levels`), or its steps, such as returns (`increments`). There
   * is no default, because the wrong one shifts the exponent by about 1 or pins it near 0.
   */
  input: 'levels' | 'increments';
}

export interface PathUnits {
  /** The size of one unit of the path, in the signal's units. */
  unit: number;
  /** Fluctuations of the path below this are rounding error. */
  roundingError: number;
  /** The number of blocks of the jackknife, or 1 without it. */
  blockCount: number;
}

/** A signal as levels, with its drift removed, in units of `unit`. */
export interface Path extends PathUnits {
  levels: Float64Array;
  /** Whether `levels[0]` is itself a step, up from 0. */
  startsWithStep: boolean;
}

/** The rounding error of the sums over a normalised path. A signal on a large offset brings more of its own. */
const MIN_ROUNDING_ERROR = 1e-13;

const MAX_LENGTH = 2 ** 26;

export function readPath(
  caller: string,
  signal: ArrayLike<number>,
  options: InputOption & { standardError?: boolean },
  minLength: number,
): Path {
  checkChoice(caller, 'input', options?.input, ['levels', 'increments']);
  const { values: levels, centre, scale } = normalize(readSignal(caller, 'signal', signal, minLength, MAX_LENGTH));
  const { length } = levels;
  const roundingError = Math.max(MIN_ROUNDING_ERROR, scale > 0 ? ROUNDING_ERROR * (Math.abs(centre) / scale + 1) : 0);
  const startsWithStep = options.input === 'increments';
  if (startsWithStep) {
    let drift = 0;
    for (let i = 0; i < length; i++) drift += levels[i];
    drift /= length;
    for (let i = 0, level = 0; i < length; i++) {
      level += levels[i] - drift;
      levels[i] = level;
    }
  } else {
    const drift = (levels[length - 1] - levels[0]) / (length - 1);
    for (let i = 0; i < length; i++) levels[i] -= drift * i;
    // A straight line that was built by repeated addition accumulates error, but none of its steps shows more.
    if (levels.every((level, i) => i === 0 || Math.abs(level - levels[i - 1]) <= roundingError)) levels.fill(0);
  }
  const blockCount = options.standardError === false ? 1 : JACKKNIFE_BLOCK_COUNT;
  return { levels, unit: scale, roundingError, blockCount, startsWithStep };
}

export function computeSteps({ levels, startsWithStep }: Path): Float64Array {
  const steps = new Float64Array(levels.length);
  for (let i = 0, before = 0; i < levels.length; before = levels[i++]) steps[i] = levels[i] - before;
  return startsWithStep ? steps : steps.subarray(1);
}
