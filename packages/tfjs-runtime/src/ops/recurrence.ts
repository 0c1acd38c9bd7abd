import type { TensorInfo } from '@tensorflow/tfjs-core';
import type { Address } from '../program/operations.ts';
import type { Recorder } from '../program/recorder.ts';

export interface Recurrence {
  /** Runs from the last step to the first. Results stay at their input's step. */
  reverse: boolean;
  /** Returns every step's state, or else only the one computed last. */
  sequences: boolean;
}

export interface ForwardRecurrence extends Recurrence {
  /** Saves every step's gates for the gradient. Otherwise each step overwrites the last one's, in cache. */
  saveStates: boolean;
}

/** The steps in the order in which they are computed. */
export function orderSteps(stepCount: number, reverse: boolean): number[] {
  return Array.from({ length: stepCount }, (_, index) => (reverse ? stepCount - 1 - index : index));
}

/** A `rowCount × units` tensor with a copy of one step's state. */
export function copyState(recorder: Recorder, from: Address, rowCount: number, units: number): TensorInfo {
  const state = recorder.createOutput([rowCount, units]);
  const width = rowCount * units;
  recorder.emit({ kind: 'copyRows', from, fromStride: 0, to: state.address, toStride: 0, rowCount: 1, width });
  return state;
}

/** Scratch memory that holds `length` zeros. */
export function allocateZeros(recorder: Recorder, length: number): Address {
  const to = recorder.allocateScratch(length);
  recorder.emit({ kind: 'clearRows', to, toStride: 0, rowCount: 1, width: length });
  return to;
}
