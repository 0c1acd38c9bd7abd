// One pipeline holds all element kernels, so that it compiles once and independent ones share a dispatch.
import { attentionKernels } from './attention.ts';
import { batchNormKernels } from './batch-norm.ts';
import {
  type Arguments,
  createShaderSource,
  declareArguments,
  type ElementKernel,
  type Invocation,
  type Pipeline,
  RUN_FIELDS,
  WORKGROUP_SIZE,
} from './kernel.ts';
import { LAYER_FUNCTIONS, layerKernels } from './layers.ts';
import { trainingKernels } from './training.ts';
import { transferKernels } from './transfer.ts';

const KERNELS = { ...transferKernels, ...layerKernels, ...attentionKernels, ...batchNormKernels, ...trainingKernels };
const OPCODES = Object.keys(KERNELS);

export type ElementKernelName = keyof typeof KERNELS;
export type ElementArguments<Name extends ElementKernelName> = Parameters<(typeof KERNELS)[Name]['countThreads']>[0];

const SHARED_FUNCTIONS = /* wgsl */ `
// Of a matrix with rowCount rows for the whole batch, the leading ones that do not belong to its padding.
fn countValidRows(rowCount: u32) -> u32 {
  return rowCount / runs[run + ${RUN_FIELDS.batchSize}] * runs[run + ${RUN_FIELDS.rowCount}];
}
fn interpolate(start: f32, end: f32, fraction: f32) -> f32 { return start + fraction * (end - start); }
fn computeLogSumExp(scores: u32, length: u32) -> f32 {
  var maximum = load(scores);
  for (var index = 1u; index < length; index++) { maximum = max(maximum, load(scores + index)); }
  var total = 0.0;
  for (var index = 0u; index < length; index++) { total += exp(load(scores + index) - maximum); }
  return maximum + log(total);
}`;

const pipeline: Pipeline = {
  name: 'elements',
  createSource() {
    const cases = Object.values<ElementKernel>(KERNELS).map(
      (kernel, opcode) => `case ${opcode}: {\n${declareArguments(kernel)}\n${kernel.body}\n}`,
    );
    return createShaderSource(
      SHARED_FUNCTIONS + LAYER_FUNCTIONS,
      `let index = group * ${WORKGROUP_SIZE} + thread;
      if (index >= records[record + 2]) { return; }
      switch (records[record + 1]) { ${cases.join('\n')} default: {} }`,
    );
  },
};

export function invokeElementKernel<Name extends ElementKernelName>(
  name: Name,
  args: ElementArguments<Name>,
): Invocation {
  const kernel: ElementKernel = KERNELS[name];
  return { pipeline, kernel, opcode: OPCODES.indexOf(name), threadCount: kernel.countThreads(args as Arguments), args };
}
