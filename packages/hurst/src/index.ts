export type { MultifractalOptions } from './dfa.ts';
export { type FractionalOptions, fractionalBrownianMotion, fractionalNoise } from './fractional-noise.ts';
export { type GeneralizedOptions, generalizedHurst } from './generalized.ts';
export { HURST_METHODS, type HurstMethod, type HurstOptions, hurst } from './hurst.ts';
export type { MomentFit } from './moments.ts';
export { type Multifractal, multifractalDfa, type SpectrumPoint } from './multifractal.ts';
export { type RollingHurstOptions, rollingHurst } from './rolling-hurst.ts';
export type { ScalingFit } from './scaling-fit.ts';
