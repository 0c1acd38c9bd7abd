import { util } from '@tensorflow/tfjs-core';
import { applyModel } from '../training/apply-model.ts';
import { getGpuBatchSize } from '../training/batch-limits.ts';
import { type ModelOwner, predictInSlices, type RowReader } from '../training/device.ts';
import { compileProgram } from './compile.ts';
import type { GpuContext } from './context.ts';
import { GpuJob, roundBatchSize } from './job.ts';
import { Tracer } from './tracer.ts';

/** The batches in one round trip to the device. */
const BATCHES_PER_SLICE = 4;

/** Predicts with the network's current weights. It holds device memory only while it runs. */
export async function predictOnWebgpu(
  context: GpuContext,
  network: ModelOwner,
  rowCount: number,
  readRows: RowReader,
): Promise<Float32Array> {
  const { model, inputShape, variables } = network;
  const nominalBatchSize = getGpuBatchSize(model);
  const batchSize = roundBatchSize(rowCount, nominalBatchSize);
  const { tracer, compiled } = network.getResource(`webgpu ${batchSize}`, () => {
    const tracer = new Tracer(variables);
    const options = { batchSize, nominalBatchSize };
    const compiled = compileProgram(
      tracer,
      ({ gatherRows }) => [applyModel(model, gatherRows('x', inputShape))],
      options,
    );
    return { tracer, compiled, dispose: () => tracer[Symbol.dispose]() };
  });
  const sliceRowCount = Math.max(1, Math.min(rowCount, BATCHES_PER_SLICE * batchSize));
  const job = new GpuJob(context, tracer, sliceRowCount * util.sizeFromShape(inputShape));
  try {
    const program = await context.loadProgram(compiled);
    return await predictInSlices(network, rowCount, sliceRowCount, (first, end) => {
      job.uploadData('x', readRows(first, end));
      return job.mapRows(program, 0, end - first);
    });
  } finally {
    job.dispose();
  }
}
