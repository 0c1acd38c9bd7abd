export type { Decomposer } from './custom-decomposer.ts';
export { ceemdan, decompose, eemd, emd, iceemdan, vmd } from './decompose.ts';
export {
  type CausalDecomposition,
  type CausalOptions,
  createDecomposer,
  type DecomposedPoint,
  decomposeCausal,
  resumeDecomposer,
} from './decompose-causal.ts';
export { decomposeMultivariate, type MultivariateOptions } from './decompose-multivariate.ts';
export type { Decomposition, VmdDecomposition } from './decomposition.ts';
export { type Denoised, type DenoiseOptions, denoise, type JudgedImf } from './denoise.ts';
export {
  type CausalDenoised,
  type CausalDenoiseOptions,
  createDenoiser,
  type DenoisedPoint,
  denoiseCausal,
  type JudgedSeries,
  type JudgedValue,
  resumeDenoiser,
} from './denoise-causal.ts';
export { energy, meanPeriod } from './describe.ts';
export { type AnalyticSignal, hilbert } from './hilbert.ts';
export { type HilbertSpectrum, type HilbertSpectrumOptions, hilbertSpectrum } from './hilbert-spectrum.ts';
export type { Judgement, ScreeningOptions, Verdict } from './screening.ts';
export {
  type DecomposeOptions,
  type EmdOptions,
  type EndRule,
  type EnsembleOptions,
  METHODS,
  type Method,
  type StopRule,
  type VmdOptions,
} from './settings.ts';
export type { CausalStream, ResumeOptions, SavedStream } from './stream.ts';
export type { Convergence, FromOption, WindowOptions } from './trailing.ts';
