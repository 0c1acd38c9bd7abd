import { checkNoOptions, InputError } from '@gold/internal';
import { SeriesModel } from '../series/series-model.ts';
import { Qrlstm } from '../windows/qrlstm.ts';
import { buildSeriesGraph } from './series-graph.ts';
import { buildWindowGraph } from './window-graph.ts';

/**
 * A fitted model with its scaling, as the bytes of an ONNX file (opset 17). Inputs are float32 in the caller's own
 * units, and the output `predictions` is rows × horizon × quantiles.
 *
 * - From `fitSeries`: `history` is rows × window, with NaN for missing values and before a short series. With
 *   covariates there are `past_covariates`, rows × covariates × window, and `future_covariates`, rows × covariates ×
 *   (window + horizon).
 * - From `createQrlstm`: `x` is rows × window × features. A model fitted with an offset also takes `offset`.
 *
 * @example
 * await writeFile('model.onnx', await exportOnnx(fitted));
 */
export async function exportOnnx(model: SeriesModel | Qrlstm, ...extra: never[]): Promise<Uint8Array> {
  checkNoOptions('exportOnnx', extra[0]);
  if (!(model instanceof SeriesModel || model instanceof Qrlstm)) {
    throw new InputError('exportOnnx: model must come from fitSeries, createQrlstm, loadSeriesModel or loadQrlstm');
  }
  const message = model instanceof SeriesModel ? buildSeriesGraph(model) : buildWindowGraph(model);
  const { onnx } = (await import('onnx-proto')).default;
  return onnx.ModelProto.encode(message).finish();
}
