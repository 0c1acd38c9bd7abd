// Turns a TensorFlow.js computation into dispatches, as plain data that needs no device.
import type { Tensor } from '@tensorflow/tfjs-core';
import { invokeElementKernel } from './kernels/element-pipeline.ts';
import {
  type Invocation,
  listArgumentNames,
  type Pipeline,
  RECORD_LENGTH,
  RUN_FIELDS,
  WORKGROUP_SIZE,
} from './kernels/kernel.ts';
import { lowerOperation } from './lower.ts';
import { scheduleInvocations } from './schedule.ts';
import type { Tracer } from './tracer.ts';

export interface Dispatch {
  pipeline: Pipeline;
  workgroupCount: number;
  /** The contents of the shader's `records`. */
  records: Uint32Array;
}

export interface GpuProgram {
  /** Equal for the programs of networks that can share their dispatches. */
  key: string;
  dispatches: Dispatch[];
  batchSize: number;
  /** The floats that one run returns. */
  resultLength: number;
}

/** The tensors that a run's table fills. */
export interface RunInputs {
  /** The batch's rows of the job's `x` or `y`, each of `rowShape`. */
  gatherRows(field: 'x' | 'y', rowShape: number[]): Tensor;
  readField(field: 'noise' | 'rates', length: number): Tensor;
  /** Equal weights that sum to 1 over the batch's rows, and 0 for its padding. */
  createRowWeights(): Tensor;
}

export interface ProgramOptions {
  batchSize?: number;
  /** The batch size that selects the tiles. Default: `batchSize`. */
  nominalBatchSize?: number;
}

/** Settings go into the network's own memory, so that its records equal those of other networks. */
function storeSettings({ kernel, args }: Invocation, tracer: Tracer): number {
  if (!kernel.settings) return 0;
  const entries = Object.entries(kernel.settings);
  const words = Uint32Array.from(entries, ([name]) => args[name]);
  const floats = new Float32Array(words.buffer);
  for (const [index, [name, type]] of entries.entries()) if (type === 'f32') floats[index] = args[name];
  return tracer.createConstant(words);
}

function encodeDispatch(invocations: Invocation[], tracer: Tracer): Dispatch {
  const records = new Uint32Array(1 + invocations.length * RECORD_LENGTH);
  records[0] = invocations.length;
  let workgroupCount = 0;
  for (const [index, invocation] of invocations.entries()) {
    const { kernel, opcode, threadCount, args } = invocation;
    const values = listArgumentNames(kernel).map((name) => args[name] ?? 0);
    records.set(
      [workgroupCount, opcode, threadCount, ...values, storeSettings(invocation, tracer)],
      1 + index * RECORD_LENGTH,
    );
    workgroupCount += Math.ceil(threadCount / WORKGROUP_SIZE);
  }
  return { pipeline: invocations[0].pipeline, workgroupCount, records };
}

/** A program that runs `compute` and returns the values of its tensors, end to end. */
export function compileProgram(
  tracer: Tracer,
  compute: (inputs: RunInputs) => Tensor[],
  { batchSize = 0, nominalBatchSize = batchSize }: ProgramOptions = {},
): GpuProgram {
  const invocations: Invocation[] = [];
  const createInput = (shape: number[], fill: (to: number, size: number) => Invocation): Tensor => {
    const tensor = tracer.createTensor(shape);
    invocations.push(fill(tracer.getAddress(tensor), tensor.size));
    return tensor;
  };
  const inputs: RunInputs = {
    gatherRows: (field, rowShape) =>
      createInput([batchSize, ...rowShape], (to, size) =>
        invokeElementKernel('gatherRows', { to, field: RUN_FIELDS[field], batchSize, width: size / batchSize }),
      ),
    readField: (field, length) =>
      createInput([length], (to) => invokeElementKernel('copyRunFields', { to, field: RUN_FIELDS[field], length })),
    createRowWeights: () =>
      createInput([batchSize], (to, rowCount) => invokeElementKernel('fillRowWeights', { to, rowCount })),
  };
  const { operations, results } = tracer.trace(() => compute(inputs));
  for (const operation of operations)
    invocations.push(...lowerOperation(operation, tracer, nominalBatchSize / batchSize));
  let resultLength = 0;
  for (const { address: source, size: length } of results) {
    invocations.push(invokeElementKernel('storeResult', { source, offset: resultLength, length }));
    resultLength += length;
  }
  const nonEmpty = invocations.filter(({ threadCount }) => threadCount > 0);
  const groups = scheduleInvocations(nonEmpty, (address) => tracer.findBlock(address));
  const dispatches = groups.map((group) => encodeDispatch(group, tracer));
  const key = dispatches
    .map(({ pipeline, records }) => pipeline.name + new Uint8Array(records.buffer).toBase64())
    .join();
  return { key, dispatches, batchSize, resultLength };
}
