import { InputError } from '@gold/internal';
import {
  engine,
  getBackend,
  getKernel,
  type NamedAttrMap,
  registerGradient,
  registerKernel,
  type Tensor,
  type TensorInfo,
  tidy,
} from '@tensorflow/tfjs-core';
import type { Recorder } from '../program/recorder.ts';
import { SIMD, type SimdBackend } from '../simd/backend.ts';

interface KernelDefinition<Input extends string, Attributes> {
  name: string;
  /** Emits the logical operations that `simd` and `webgpu` run. Outputs after the first serve only the gradient. */
  record(recorder: Recorder, inputs: Record<Input, TensorInfo>, attributes: Attributes): TensorInfo[];
  /**
   * The first output in stock operations, for every other TensorFlow.js backend. TensorFlow.js differentiates it, so a kernel that
   * serves only a gradient needs none. It must read nothing back from the device.
   */
  portable?(inputs: Record<Input, Tensor>, attributes: Attributes): Tensor;
  /** The gradient on the `simd` backend, made of kernels so that it can be replayed. */
  gradient?: {
    /** The inputs to save. They are passed on in this order, followed by all outputs. */
    inputs: Input[];
    /** Each input's gradient, as a function so that those nobody needs are never computed. */
    compute(dy: Tensor, saved: Tensor[], attributes: Attributes): Partial<Record<Input, () => Tensor>>;
  };
}

type Kernel<Input extends string, Attributes> = (inputs: Record<Input, Tensor>, attributes: Attributes) => Tensor[];

const MAX_OUTPUTS = 4;

/** An operation: a kernel on the `simd` backend, registered on first use, and its portable form on any other. */
export function defineKernel<Input extends string, Attributes extends object = object>(
  definition: KernelDefinition<Input, Attributes>,
): Kernel<Input, Attributes> {
  const { name, portable } = definition;
  return (inputs, attributes) => {
    if (getBackend() !== SIMD) {
      if (portable) return [tidy(() => portable(inputs, attributes))];
      throw new InputError(`${name} does not run on the ${getBackend() ?? 'default'} backend; call it in withSimd()`);
    }
    if (!getKernel(name, SIMD)) registerDefinition(definition);
    return engine().runKernel(name, inputs, attributes as NamedAttrMap) as Tensor[];
  };
}

function registerDefinition<Input extends string, Attributes>(definition: KernelDefinition<Input, Attributes>): void {
  const { name: kernelName, record, gradient } = definition;
  registerKernel({
    kernelName,
    backendName: SIMD,
    kernelFunc({ backend, inputs, attrs }) {
      const { recorder } = backend as SimdBackend;
      try {
        return record(recorder, inputs as Record<Input, TensorInfo>, attrs as Attributes);
      } finally {
        recorder.endKernel();
      }
    },
  });
  if (!gradient) return;
  registerGradient({
    kernelName,
    inputsToSave: gradient.inputs,
    outputsToSave: Array(MAX_OUTPUTS).fill(true),
    gradFunc: (dy, saved, attrs) =>
      gradient.compute(Array.isArray(dy) ? dy[0] : dy, saved, attrs as Attributes) as Record<Input, () => Tensor>,
  });
}
