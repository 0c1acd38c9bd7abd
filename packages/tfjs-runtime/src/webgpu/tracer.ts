import { dispose, engine, keep, type Tensor, type TensorInfo, tidy, util, Variable } from '@tensorflow/tfjs-core';
import type { Span } from '../program/allocator.ts';
import type { Address, Operation } from '../program/operations.ts';
import type { AllocatedTensor, Recorder } from '../program/recorder.ts';
import { getSimdBackend, withSimd } from '../simd/start.ts';
import { UnsupportedOperationError } from '../training/device.ts';

/** 128 bytes, the width of a GPU's cache line. */
export const ALIGNMENT = 32;

/** Values that memory must hold before the first program runs. They are read when they are uploaded. */
export interface Initializer {
  address: Address;
  readValues(): Float32Array | Uint32Array;
}

/**
 * Lists the operations of TensorFlow.js computations without running them, and lays out the memory that they use.
 * Addresses are relative to the start of that memory, and no block is used twice.
 */
export class Tracer implements Recorder {
  readonly isRecording: boolean = true;
  readonly initializers: Initializer[] = [];
  /** The number of floats laid out. */
  size: number = ALIGNMENT;
  private readonly backend = getSimdBackend();
  private readonly blockStarts: Address[] = [];
  private readonly addresses = new Map<object, Address>();
  private readonly persistentTensors: Tensor[] = [];
  private operations: Operation[] = [];

  /** The variables come first, so that their addresses do not depend on the order of their use. */
  constructor(variables: Variable[]) {
    for (const variable of variables) this.getAddress(variable);
  }

  /** The operations of `compute`, and the spans of the tensors that it returns. */
  trace(compute: () => Tensor[]): { operations: Operation[]; results: Span[] } {
    const results: Span[] = [];
    this.operations = [];
    this.backend.recorder = this;
    try {
      withSimd(() =>
        tidy(() => {
          for (const result of compute()) results.push({ address: this.getAddress(result), size: result.size });
        }),
      );
    } finally {
      this.backend.recorder = this.backend;
    }
    return { operations: this.operations, results };
  }

  /** A tensor that is freed with the traced computation. */
  createTensor(shape: number[]): Tensor {
    return engine().makeTensorFromTensorInfo(this.createOutput(shape), this.backend);
  }

  /** A tensor of zeros that lasts until the tracer is disposed. */
  createPersistentTensor(shape: number[]): Tensor {
    const tensor = keep(this.createTensor(shape));
    this.persistentTensors.push(tensor);
    return tensor;
  }

  /** Makes `tensor` start with the current values of `variable`. */
  initializeFrom(tensor: TensorInfo, variable: Tensor): void {
    this.initializers.push({ address: this.getAddress(tensor), readValues: () => this.backend.viewValues(variable) });
  }

  /** Makes later traces read `replacement` wherever they name `tensor`. */
  redirectTensor(tensor: TensorInfo, replacement: TensorInfo): void {
    this.addresses.set(tensor.dataId, this.getAddress(replacement));
  }

  createConstant(values: Float32Array | Uint32Array): Address {
    const address = this.allocateScratch(values.length);
    this.initializers.push({ address, readValues: () => values });
    return address;
  }

  /** The index of the block that contains `address`. */
  findBlock(address: Address): number {
    let [low, high] = [0, this.blockStarts.length];
    while (high - low > 1) {
      const middle = (low + high) >> 1;
      if (this.blockStarts[middle] <= address) low = middle;
      else high = middle;
    }
    return low;
  }

  createOutput(shape: number[]): AllocatedTensor {
    const length = util.sizeFromShape(shape);
    const address = this.allocateScratch(length);
    const info = this.backend.createTensorInfo(shape, () => this.invalidateRecording());
    this.addresses.set(info.dataId, address);
    return { ...info, address };
  }

  getAddress(tensor: TensorInfo): Address {
    const known = this.addresses.get(tensor.dataId);
    if (known) return known;
    const isVariable = tensor instanceof Variable;
    const address = isVariable
      ? this.allocateScratch(tensor.size)
      : this.createConstant(this.backend.viewValues(tensor).slice());
    this.addresses.set(tensor.dataId, address);
    if (isVariable) this.initializeFrom(tensor, tensor);
    return address;
  }

  allocateScratch(length: number): Address {
    const address = this.size;
    this.blockStarts.push(address);
    this.size += Math.ceil(Math.max(1, length) / ALIGNMENT) * ALIGNMENT;
    return address;
  }

  emit(operation: Operation): void {
    this.operations.push(operation);
  }

  endKernel(): void {}

  /** It throws at once, since traced tensors have no values for a stock kernel to read. */
  invalidateRecording(): never {
    throw new UnsupportedOperationError('webgpu has no kernels for stock operations');
  }

  [Symbol.dispose](): void {
    dispose(this.persistentTensors.splice(0));
  }
}
