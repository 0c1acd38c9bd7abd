// The contract between the training loop and the backends.
import type { Variable } from '@tensorflow/tfjs-core';
import type { LayersModel } from '@tensorflow/tfjs-layers';
import type { Loss } from '../ops/loss.ts';
import type { FitPlan } from './plan.ts';
import type { StepRates } from './rate-schedule.ts';
import type { Dataset } from './types.ts';

export const BACKENDS = ['auto', 'simd', 'cuda', 'webgpu'] as const;

/** What a user may ask for. */
export type BackendChoice = (typeof BACKENDS)[number];
/** What a job can run on. */
export type BackendName = Exclude<BackendChoice, 'auto'>;

export interface BackendInfo {
  backend: BackendName;
  /** False when the processor does the work, as under a software adapter or TensorFlow without CUDA. */
  gpu: boolean;
  /** A description of the hardware. */
  hardware: string;
}

/** What a device needs of a `Network`. Its weights live on `simd`, and other devices work on copies. */
export interface ModelOwner {
  readonly model: LayersModel;
  readonly build: () => LayersModel;
  readonly variables: Variable[];
  readonly inputShape: number[];
  readonly outputWidth: number;
  readonly threadCount: number;
  /** Must rise whenever the weights are changed in place. */
  version: number;
  getWeights(): Float32Array[];
  /** The value under `key`, which is kept until the weights are replaced or the model is disposed. */
  getResource<Resource extends { dispose(): void }>(key: string, create: () => Resource): Resource;
}

export interface TrainingJob {
  network: ModelOwner;
  data: Dataset;
  /** The number of rows in `data`. */
  rowCount: number;
  loss: Loss;
  plan: FitPlan;
}

export interface TrainingStep {
  /** The indexes of the batch's rows. They must not change until `collectLoss` resolves. */
  rows: Int32Array;
  /** Fixes the dropout masks. */
  noise: number;
  rates: StepRates;
}

/** One fit on one device. Its methods take effect in the order of their calls, without waiting for one another. */
export interface Trainer {
  /** Copies the job's data to the device again. A trainer that reads the job's arrays at each step does not need it. */
  reloadData?(): void;
  runStep(step: TrainingStep): void;
  /** The sum of the rows' losses over the steps since the last call. */
  collectLoss(): Promise<number>;
  /** The loss of each row from `firstRow` on, under the weights that training would end with now. */
  validate(firstRow: number): Promise<Float32Array>;
  /** Saves those weights, in place of any saved before. */
  saveCheckpoint(): void;
  /** The saved weights, in the order of `variables`. */
  readCheckpoint(): Promise<Float32Array[]>;
  dispose(): void;
}

/** Gives the input of the rows from `first` up to `end`. */
export type RowReader = (first: number, end: number) => Float32Array;

/** A backend that has started. */
export interface Device extends BackendInfo {
  createTrainer(job: TrainingJob): Promise<Trainer>;
  predictRows(network: ModelOwner, rowCount: number, readRows: RowReader): Promise<Float32Array>;
}

/** A device rejects with this when the model or the loss uses an operation that it lacks. The job then runs on `simd`. */
export class UnsupportedOperationError extends Error {}

/** Runs `predict` on slices of at most `sliceRowCount` rows, so that the whole input is never in memory. */
export async function predictInSlices(
  { outputWidth }: ModelOwner,
  rowCount: number,
  sliceRowCount: number,
  predict: (first: number, end: number) => Float32Array | Promise<Float32Array>,
): Promise<Float32Array> {
  const outputs = new Float32Array(rowCount * outputWidth);
  for (let row = 0; row < rowCount; row += sliceRowCount) {
    const slice = predict(row, Math.min(row + sliceRowCount, rowCount));
    outputs.set(slice instanceof Float32Array ? slice : await slice, row * outputWidth);
  }
  return outputs;
}

/** Splits the weights of all variables, laid end to end, into one array for each. */
export function splitWeights(values: Float32Array, variables: Variable[]): Float32Array[] {
  let end = 0;
  return variables.map(({ size }) => {
    end += size;
    return values.slice(end - size, end);
  });
}
