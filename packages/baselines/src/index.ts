export { type ArimaGarchModel, fitArimaGarch, predictArimaGarch } from './arima/arima-garch.ts';
export { type ArimaOptions, fitArima } from './arima/fit-arima.ts';
export type { ArimaModel } from './arima/model.ts';
export { predictArima } from './arima/predict-arima.ts';
export type { ArimaForecastOptions } from './arima/run-arima.ts';
export { type CarryModel, fitCarry, predictCarry } from './carry.ts';
export { type DriftModel, fitDrift, predictDrift } from './drift.ts';
export { ewmaVolatility } from './ewma-volatility.ts';
export type { ForecastOptions } from './forecast-options.ts';
export { fitGarch, garchVolatility, predictGarch } from './garch/garch.ts';
export type { GarchForecastOptions, GarchOptions } from './garch/garch-options.ts';
export type { GarchModel } from './garch/model.ts';
export { leadMove } from './lead-move.ts';
export { fitNaive, type NaiveModel, predictNaive } from './naive.ts';
export {
  fitLeastSquares,
  type LeastSquaresModel,
  type LeastSquaresOptions,
  predictLeastSquares,
} from './regression/least-squares.ts';
export { fitLinear, type LinearModel, type LinearOptions, predictLinear } from './regression/linear.ts';
export type { Convergence, SolverOptions } from './solver-options.ts';
export {
  type BoostingModel,
  fitBoosting,
  fitQuantileBoosting,
  predictBoosting,
  predictQuantileBoosting,
  type QuantileBoostingModel,
  type QuantileBoostingOptions,
} from './trees/boosting.ts';
export type { BoostingOptions } from './trees/boosting-options.ts';
export { type ForestModel, type ForestOptions, fitForest, predictForest } from './trees/forest.ts';
export { fitQuantileForest, predictQuantileForest, type QuantileForestModel } from './trees/quantile-forest.ts';
export type { Tree } from './trees/tree.ts';
export type { TreeOptions } from './trees/tree-options.ts';
