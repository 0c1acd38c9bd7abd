import { MathBackendCPU } from '@tensorflow/tfjs-backend-cpu';
import { type TensorInfo, util } from '@tensorflow/tfjs-core';
import type { Address, Operation } from '../program/operations.ts';
import type { AllocatedTensor, Recorder } from '../program/recorder.ts';
import { SimdExecutor } from './executor.ts';
import type { Block } from './heap.ts';
import { Machine } from './machine.ts';

export const SIMD = 'simd';

type Entry = ReturnType<MathBackendCPU['data']['get']> & { block?: Block };

/**
 * The stock CPU backend, with tensors that can also live in WebAssembly memory. Our kernels leave their results
 * there, and copy other tensors in on first use. Stock kernels and readers get copies, never views, so memory can
 * grow and be reused without `SharedArrayBuffer`, which ordinary web pages lack.
 */
export class SimdBackend extends MathBackendCPU implements Recorder {
  readonly machine: Machine = new Machine();
  /** Where kernels emit their operations: this backend, which runs them at once, or a tracer, which only lists them. */
  recorder: Recorder = this;
  private readonly executor: SimdExecutor = new SimdExecutor(this.machine);

  constructor() {
    super();
    // The stock backend prints an advertisement on its first use in Node.
    Object.assign(this, { firstUse: false });
  }

  get isRecording(): boolean {
    return this.machine.recording !== undefined;
  }

  /** Registers a float32 tensor whose values are held elsewhere. Reading them invalidates the recording. */
  createTensorInfo(shape: number[], readValues: () => Float32Array, block?: Block): TensorInfo {
    const dataId = {};
    const invalidateRecording = (): void => this.recorder.invalidateRecording();
    const entry: Entry = {
      dtype: 'float32',
      refCount: 1,
      block,
      get values(): Float32Array {
        invalidateRecording();
        return readValues();
      },
    };
    this.data.set(dataId, entry);
    return { dataId, shape, dtype: 'float32' };
  }

  createOutput(shape: number[]): AllocatedTensor {
    const length = util.sizeFromShape(shape);
    const block = this.machine.allocate(length);
    const { address } = block;
    const readValues = (): Float32Array => this.machine.heap.floats.slice(address, address + length);
    return { ...this.createTensorInfo(shape, readValues, block), address };
  }

  getAddress(tensor: TensorInfo): Address {
    const { heap, recording } = this.machine;
    const entry: Entry = this.data.get(tensor.dataId);
    if (!entry.block) {
      const values = entry.values as Float32Array;
      entry.block = heap.allocate(values.length);
      heap.floats.set(values, entry.block.address);
    }
    recording?.retain(entry.block);
    return entry.block.address;
  }

  /** A view of a tensor's values, valid until the backend next allocates. */
  viewValues(tensor: TensorInfo): Float32Array {
    const address = this.getAddress(tensor);
    return this.machine.heap.floats.subarray(address, address + util.sizeFromShape(tensor.shape));
  }

  allocateScratch(length: number): Address {
    return this.machine.allocateScratch(length);
  }

  emit(operation: Operation): void {
    this.executor.execute(operation);
  }

  endKernel(): void {
    this.executor.endKernel();
  }

  invalidateRecording(): void {
    if (this.machine.recording) this.machine.recording.isReplayable = false;
  }

  override disposeData(dataId: object, force: boolean = false): boolean {
    const entry: Entry | undefined = this.data.has(dataId) ? this.data.get(dataId) : undefined;
    const isDisposed = super.disposeData(dataId, force);
    if (isDisposed && entry?.block) this.machine.heap.release(entry.block);
    return isDisposed;
  }
}
