export {
  BACKENDS,
  type BackendChoice,
  type BackendInfo,
  type BackendName,
  checkBackend,
  type EpochReport,
  type History,
} from '@gold/tfjs-runtime';
export { quantileLoss } from './loss.ts';
export type { CustomLayers, LayerFactory } from './network/custom-layers.ts';
export type { RuntimeOptions } from './network/runtime-options.ts';
export type { SaveOptions } from './network/weight-storage.ts';
export type { OnnxLayer } from './onnx/convert-network.ts';
export { exportOnnx } from './onnx/export-onnx.ts';
export type { OnnxAttributes, OnnxGraph } from './onnx/graph.ts';
export type { SeriesMethod } from './series/candidates.ts';
export type { EvaluateOptions, SeriesScores } from './series/evaluation.ts';
export { fitSeries } from './series/fit-series.ts';
export type { Architecture, FitSeriesOptions, SeriesConfig, SeriesProgress } from './series/options.ts';
export type { CovariateInput, Covariates, Series, SeriesInput } from './series/panel.ts';
export type { Reference } from './series/reference.ts';
export type { SavedSeriesModel } from './series/saved.ts';
export { loadSeriesModel, type SeriesModel } from './series/series-model.ts';
export type { SeriesSummary } from './series/summary.ts';
export type { QrlstmConfig, QrlstmOptions } from './windows/config.ts';
export type { PredictOptions, QrlstmFitOptions } from './windows/fit-options.ts';
export type { Rows } from './windows/flatten-rows.ts';
export { createQrlstm, loadQrlstm, type Qrlstm } from './windows/qrlstm.ts';
export type { SavedQrlstm } from './windows/saved.ts';
