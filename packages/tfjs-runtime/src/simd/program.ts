import { dispose, engine, keep, type Tensor, tidy } from '@tensorflow/tfjs-core';
import type { Address } from '../program/operations.ts';
import { Recording } from './recording.ts';
import type { Call } from './routines.ts';
import { getSimdBackend, withSimd } from './start.ts';
import { MAX_TASK_CALL_COUNT } from './thread-pool.ts';

/** 16 MiB, in floats. */
const MAX_REPLICA_SIZE = 1 << 22;

/** A tensor of zeros that may be written in place. Its owner disposes it. */
export function createMutableTensor(shape: number[]): Tensor {
  const backend = getSimdBackend();
  const tensor = keep(engine().makeTensorFromTensorInfo(backend.createOutput(shape), backend));
  backend.viewValues(tensor).fill(0);
  return tensor;
}

/**
 * A TensorFlow.js computation on inputs of fixed shapes. The first run goes through TensorFlow.js and is recorded;
 * later runs replay it. One that uses a stock JavaScript kernel goes through TensorFlow.js every time.
 */
export class Program {
  private readonly backend = getSimdBackend();
  private readonly inputs: Tensor[];
  private readonly inputAddresses: Address[];
  private recording: Recording | undefined;
  private result: { address: Address; size: number } = { address: 0, size: 0 };
  private weightsVersion: number = 0;

  constructor(
    shapes: number[][],
    private readonly compute: (...inputs: Tensor[]) => Tensor,
    private readonly threadCount: number = 1,
  ) {
    this.inputs = shapes.map(createMutableTensor);
    this.inputAddresses = this.inputs.map((input) => this.backend.getAddress(input));
  }

  /** Copies values into an input, starting at `offset`. */
  writeInput(inputIndex: number, values: ArrayLike<number>, offset: number = 0): void {
    this.backend.machine.heap.floats.set(values, this.inputAddresses[inputIndex] + offset);
  }

  get isReplayable(): boolean {
    return this.recording?.isReplayable ?? false;
  }

  /** Whether the recording is small enough for each thread to replay a copy of its own. */
  get isReplicable(): boolean {
    const { recording } = this;
    return Boolean(
      recording?.isReplayable &&
        recording.allocatedSize <= MAX_REPLICA_SIZE &&
        recording.instructions.length <= MAX_TASK_CALL_COUNT,
    );
  }

  /** `weightsVersion` must differ from the last run's whenever the weights have been changed in place since. */
  run(weightsVersion: number): void {
    if (this.recording?.isReplayable) {
      this.prepareReplay(weightsVersion);
      for (const { run } of this.recording.instructions) run();
    } else {
      this.record();
      this.weightsVersion = weightsVersion;
    }
  }

  /** The part of a replay that precedes the calls of `listCalls`. */
  prepareReplay(weightsVersion: number): void {
    const { multiplicationCount, preparations } = this.recording as Recording;
    this.backend.machine.tileTuner.addWork(multiplicationCount);
    if (weightsVersion !== this.weightsVersion) for (const { run } of preparations) run();
    this.weightsVersion = weightsVersion;
  }

  /** The recorded calls, for a thread to replay. */
  listCalls(): Call[] {
    return (this.recording as Recording).instructions.flatMap(({ tasks }) => tasks.flat());
  }

  /** A view of the latest result, valid until the backend next allocates or runs a program. */
  viewResult(): Float32Array {
    const { address, size } = this.result;
    return this.backend.machine.heap.floats.subarray(address, address + size);
  }

  dispose(): void {
    this.recording?.dispose();
    dispose(this.inputs);
  }

  private record(): void {
    const { machine } = this.backend;
    this.recording?.dispose();
    this.recording = new Recording(machine.heap, this.threadCount);
    machine.recording = this.recording;
    try {
      withSimd(() =>
        tidy(() => {
          const result = this.compute(...this.inputs);
          this.result = { address: this.backend.getAddress(result), size: result.size };
        }),
      );
    } catch (error) {
      this.backend.invalidateRecording();
      throw error;
    } finally {
      machine.recording = undefined;
    }
  }
}
