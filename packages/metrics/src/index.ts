export { informationGain } from '@gold/entropy';
export { acf, ljungBox } from './autocorrelation.ts';
export { type CalibrateOptions, calibrateQuantiles } from './calibrate-quantiles.ts';
export { adjustPValues } from './compare/adjust-p-values.ts';
export type { HorizonComparison, LossTransform, ModelScore } from './compare/compare-horizon.ts';
export { compareLosses, type PairedTest } from './compare/compare-losses.ts';
export { type CompareOptions, type Comparison, compareModels } from './compare/compare-models.ts';
export type { QuantileForecast } from './compare/forecast-rows.ts';
export {
  type ConfidenceSetOptions,
  computeModelConfidenceSet,
  type ModelConfidenceSet,
} from './compare/model-confidence-set.ts';
export type { LossesByModel } from './compare/read-losses.ts';
export { type CoverageBand, coverageBand } from './coverage-band.ts';
export { type Christoffersen, christoffersen, kupiec } from './coverage-tests.ts';
export { crps } from './crps.ts';
export { predictiveEntropy, type QuantileDensity, quantileDensity } from './density.ts';
export { type DieboldMariano, dieboldMariano } from './diebold-mariano.ts';
export { coverage, intervalWidth, winklerScore } from './intervals.ts';
export { type Copula, type CopulaOptions, createCopula } from './paths/copula.ts';
export { createPaths, type PathOptions, type Paths } from './paths/create-paths.ts';
export { interpolateQuantiles, type StepOptions } from './paths/interpolate-quantiles.ts';
export { pinballLoss, pinballLosses } from './pinball-loss.ts';
export { directionAccuracy, mae, mape, mase, mbe, mse, r2, rmse, smape } from './point-scores.ts';
export { brierScore, computeReliability, type ReliabilityBin } from './probability-scores.ts';
export { type QuantileDistribution, quantileDistribution } from './quantile-distribution.ts';
export { type Regime, type RegimeScore, scoreRegimes } from './regimes.ts';
export type { TestResult } from './test-result.ts';
