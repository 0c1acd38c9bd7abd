import type { TensorInfo } from '@tensorflow/tfjs-core';
import type { Address, Operation } from './operations.ts';

/** A float32 tensor in a recorder's memory. */
export interface AllocatedTensor extends TensorInfo {
  address: Address;
}

/** What a kernel emits its operations to. */
export interface Recorder {
  /** Whether the operations are being recorded for replay. */
  readonly isRecording: boolean;
  /** A new tensor, with undefined contents. */
  createOutput(shape: number[]): AllocatedTensor;
  /** The address of a tensor's values, as float32 whatever its type. */
  getAddress(tensor: TensorInfo): Address;
  /** Memory that lasts until `endKernel`. */
  allocateScratch(length: number): Address;
  emit(operation: Operation): void;
  endKernel(): void;
  /** Notes that JavaScript computed part of the result, which a replay would miss. */
  invalidateRecording(): void;
}

/** The address of each tensor, under the same name. */
export function getAddresses<Name extends string>(
  recorder: Recorder,
  tensors: Record<Name, TensorInfo>,
): Record<Name, Address> {
  const entries = Object.entries<TensorInfo>(tensors).map(([name, tensor]) => [name, recorder.getAddress(tensor)]);
  return Object.fromEntries(entries);
}
