import {
  Add,
  Cast,
  findBackend,
  findBackendFactory,
  getKernel,
  getKernelsForBackend,
  Identity,
  type KernelConfig,
  type KernelFunc,
  Reshape,
  registerBackend,
  registerKernel,
  type TensorInfo,
  util,
} from '@tensorflow/tfjs-core';
import { withBackend } from '../platform/with-backend.ts';
import { getAddresses, type Recorder } from '../program/recorder.ts';
import { SIMD, SimdBackend } from './backend.ts';

/** Below every stock backend, so that a program never gets this one without asking. */
const PRIORITY = -1;

/** A stock kernel for our backend. Those that gradients need stay replayable: they move no data, or are operations. */
function wrapStockKernel({ kernelName, kernelFunc }: KernelConfig): KernelFunc {
  if (kernelName === Identity || kernelName === Reshape) return kernelFunc;
  return (call) => {
    const { recorder } = call.backend as SimdBackend;
    if (kernelName === Add) {
      const { a, b } = call.inputs as Record<string, TensorInfo>;
      if (a.dtype === 'float32' && util.arraysEqual(a.shape, b.shape)) return addTensors(recorder, a, b);
    }
    const isIdentityCast = kernelName === Cast && call.inputs.x?.dtype === call.attrs?.dtype;
    if (!isIdentityCast) recorder.invalidateRecording();
    return kernelFunc(call);
  };
}

function addTensors(recorder: Recorder, a: TensorInfo, b: TensorInfo): TensorInfo {
  const sum = recorder.createOutput(a.shape);
  recorder.emit({ kind: 'add', ...getAddresses(recorder, { a, b, sum }), length: util.sizeFromShape(a.shape) });
  return sum;
}

/** The `simd` backend, registered with TensorFlow.js on first use. The program's active backend is not changed. */
export function getSimdBackend(): SimdBackend {
  if (!findBackendFactory(SIMD)) {
    const backend = new SimdBackend();
    registerBackend(SIMD, () => backend, PRIORITY);
    for (const kernel of getKernelsForBackend('cpu')) {
      if (getKernel(kernel.kernelName, SIMD)) continue;
      registerKernel({ ...kernel, backendName: SIMD, kernelFunc: wrapStockKernel(kernel) });
    }
  }
  return findBackend(SIMD) as SimdBackend;
}

/**
 * Runs synchronous work on the `simd` backend, then leaves the program's own backend as it was: active, still
 * starting, or not yet chosen.
 *
 * @example
 * const y = withSimd(() => model.predict(x));
 */
export function withSimd<T>(work: () => T): T {
  getSimdBackend();
  return withBackend(SIMD, work);
}

/** Bytes of WebAssembly memory: those in use, and those reserved, which are reused but never returned to the system. */
export function simdMemory(): { used: number; reserved: number } {
  const { heap } = getSimdBackend().machine;
  return { used: heap.used * 4, reserved: heap.floats.byteLength };
}
