import { InputError } from '@gold/internal';
import { util } from '@tensorflow/tfjs-core';
import type { LayersModel, Shape } from '@tensorflow/tfjs-layers';

/** Gates and gradients take several times the memory of the layers' outputs, so this many nearly fill 2 GiB. */
const MAX_TRAINING_OUTPUTS = 1 << 26;
/** The layers' outputs for one batch of predictions on a GPU: enough to fill it, within a browser's 128 MiB binding. */
const MAX_PREDICTION_OUTPUTS = 1 << 22;

/** The number of values that all layers output for one row. */
function countOutputsPerRow(model: LayersModel): number {
  const outputs = model.layers.flatMap((layer) => layer.inboundNodes.flatMap((node) => node.outputTensors));
  const getSize = ({ shape }: { shape: Shape }): number => util.sizeFromShape(shape.slice(1) as number[]);
  return outputs.reduce((sum, output) => sum + getSize(output), 0);
}

/** Refuses a batch that is too large before any of it is computed. */
export function checkBatchSize(model: LayersModel, rowCount: number): void {
  const maximum = Math.max(1, Math.floor(MAX_TRAINING_OUTPUTS / countOutputsPerRow(model)));
  if (rowCount <= maximum) return;
  throw new InputError(`fit: a batch of ${rowCount} rows is too large; set batchSize to ${maximum} or less`);
}

/** The rows that a GPU predicts at a time, which is a power of two. */
export function getGpuBatchSize(model: LayersModel): number {
  return 1 << Math.max(0, Math.floor(Math.log2(MAX_PREDICTION_OUTPUTS / countOutputsPerRow(model))));
}
