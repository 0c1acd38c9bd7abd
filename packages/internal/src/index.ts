export { checkNoOptions, checkOptions, findNearestName } from './check-options.ts';
export {
  checkChoice,
  checkFinite,
  checkFiniteOrMissing,
  checkInteger,
  checkLevels,
  checkNumber,
  checkSameLength,
} from './checks.ts';
export { correlation } from './correlation.ts';
export { decodeText } from './decode-text.ts';
export { describePValue } from './describe-p-value.ts';
export { dot } from './dot.ts';
export { createTransform, nextPowerOfTwo } from './fourier.ts';
export { InputError, isInputError } from './input-error.ts';
export { lazyKernel } from './kernel.ts';
export { DEFAULT_LEVELS } from './levels.ts';
export { mapWindows } from './map-windows.ts';
export { parseJson } from './parse-json.ts';
export { createRandom, DEFAULT_SEED, type Random } from './random.ts';
export { compareRounded, isConstant, isNegligible, ROUNDING_ERROR } from './rounding.ts';
export { runningMean } from './running-mean.ts';
export { selectQuantile, selectQuantiles } from './select-quantile.ts';
export { shuffle } from './shuffle.ts';
export { extent, type Normalized, normalize, readSignal } from './signal.ts';
export { mean, quantileSorted, standardDeviation } from './statistics.ts';
export { compileWasm } from './wasm.ts';
export { withErrorContext } from './with-error-context.ts';
