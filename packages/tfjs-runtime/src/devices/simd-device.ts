import { applyModel } from '../training/apply-model.ts';
import { type Device, type ModelOwner, predictInSlices } from '../training/device.ts';
import { RowMapper } from './row-mapper.ts';
import { SimdTrainer } from './simd-trainer.ts';

/** Rows read at a time for each thread, so that they stay in cache. */
const SLICE_ROW_COUNT = 64;

export function predictOnSimd(network: ModelOwner, x: Float32Array): Float32Array {
  const { model, inputShape, outputWidth, threadCount } = network;
  const createMapper = (): RowMapper =>
    new RowMapper([inputShape], outputWidth, (rows) => applyModel(model, rows), threadCount);
  return network.getResource('simd', createMapper).mapRows([x], network.version);
}

export const simdDevice: Device = {
  backend: 'simd',
  gpu: false,
  hardware: 'the processor',
  createTrainer: async (job) => new SimdTrainer(job),
  predictRows: (network, rowCount, readRows) =>
    predictInSlices(network, rowCount, SLICE_ROW_COUNT * network.threadCount, (first, end) =>
      predictOnSimd(network, readRows(first, end)),
    ),
};
