import {
  add,
  concat,
  dispose,
  div,
  mul,
  reshape,
  scalar,
  split,
  sqrt,
  square,
  sub,
  sum,
  type Tensor,
  tensor,
  type Variable,
  variable,
  zerosLike,
} from '@tensorflow/tfjs-core';
import { ADAM_BETA_1, ADAM_BETA_2 } from '../program/operations.ts';
import { getGpuBatchSize } from '../training/batch-limits.ts';
import { splitWeights, type Trainer, type TrainingJob, type TrainingStep } from '../training/device.ts';
import { computeLossGradients } from '../training/loss-gradients.ts';
import { getDecayFactor } from '../training/optimizer.ts';
import { Replica } from './replica.ts';

function flattenTensors(tensors: Tensor[]): Tensor {
  return concat(tensors.map((each) => reshape(each, [each.size])));
}

function updateAverage(average: Variable, value: Tensor, rate: number): void {
  average.assign(add(average, mul(sub(value, average), rate)));
}

/**
 * Trains a replica with stock operations. The optimizer works on all weights end to end, so that its kernel launches
 * do not grow with the layers, and the losses are summed on the device.
 */
export class CudaTrainer implements Trainer {
  private readonly replica: Replica;
  private readonly weights: Variable[];
  private readonly state = {} as Record<'flat' | 'mean' | 'square' | 'average' | 'decay' | 'totalLoss', Variable>;
  private checkpoint: Float32Array = new Float32Array();

  constructor(private readonly job: TrainingJob) {
    const { network, plan } = job;
    this.replica = new Replica(network);
    const trainable = new Set(network.model.getWeights(true));
    this.weights = this.replica.variables.filter((_, index) => trainable.has(network.variables[index]));
    this.replica.run(() => {
      const flat = flattenTensors(this.weights);
      const zeros = zerosLike(flat);
      const decay = flattenTensors(this.weights.map((each) => add(zerosLike(each), getDecayFactor(each, plan))));
      const initial = { flat, mean: zeros, square: zeros, average: flat, decay, totalLoss: scalar(0) };
      for (const [name, value] of Object.entries(initial))
        Object.assign(this.state, { [name]: variable(value, false) });
    });
  }

  runStep({ rows, noise, rates: [stepSize, epsilon, averagingRate, rateFraction] }: TrainingStep): void {
    const { replica, state, job } = this;
    replica.run(() => {
      const [x, y] = [job.data.x, job.data.y].map((values) => this.gatherRows(values, rows));
      const inputs = { x: replica.createInput(x), y: this.createTargets(y), noise: scalar(noise) };
      const { value, grads } = computeLossGradients(replica.model, job.loss, inputs, this.weights);
      const gradient = flattenTensors(grads);
      updateAverage(state.mean, gradient, 1 - ADAM_BETA_1);
      updateAverage(state.square, square(gradient), 1 - ADAM_BETA_2);
      const direction = div(state.mean, add(sqrt(state.square), epsilon));
      const decay = rateFraction === 1 ? state.decay : sub(1, mul(sub(1, state.decay), rateFraction));
      state.flat.assign(sub(mul(state.flat, decay), mul(direction, stepSize)));
      if (job.plan.average && averagingRate > 0) updateAverage(state.average, state.flat, averagingRate);
      this.assignWeights(state.flat);
      state.totalLoss.assign(add(state.totalLoss, sum(value)));
    });
  }

  async collectLoss(): Promise<number> {
    const { totalLoss } = this.state;
    const [value] = this.replica.readValues(() => totalLoss.clone());
    this.replica.run(() => totalLoss.assign(scalar(0)));
    return value;
  }

  async validate(firstRow: number): Promise<Float32Array> {
    const { data, rowCount, loss, network } = this.job;
    const losses = new Float32Array(rowCount - firstRow);
    const size = getGpuBatchSize(network.model);
    this.withFinalWeights(() => {
      for (let row = firstRow; row < rowCount; row += size) {
        const rows = Int32Array.from({ length: Math.min(size, rowCount - row) }, (_, index) => row + index);
        const [x, y] = [data.x, data.y].map((values) => this.gatherRows(values, rows));
        const computeLosses = (): Tensor => loss(this.createTargets(y), this.replica.computeOutput(x));
        losses.set(this.replica.readValues(computeLosses), row - firstRow);
      }
    });
    return losses;
  }

  saveCheckpoint(): void {
    this.withFinalWeights(() => {
      this.checkpoint = this.replica.readValues(() => flattenTensors(this.replica.variables));
    });
  }

  async readCheckpoint(): Promise<Float32Array[]> {
    return splitWeights(this.checkpoint, this.replica.variables);
  }

  dispose(): void {
    dispose(this.state);
    this.replica.dispose();
  }

  private withFinalWeights(work: () => void): void {
    const { average } = this.job.plan;
    if (average) this.replica.run(() => this.assignWeights(this.state.average));
    work();
    if (average) this.replica.run(() => this.assignWeights(this.state.flat));
  }

  private gatherRows(values: Float32Array, rows: Int32Array): Float32Array {
    const width = values.length / this.job.rowCount;
    const gathered = new Float32Array(rows.length * width);
    for (const [index, row] of rows.entries())
      gathered.set(values.subarray(row * width, (row + 1) * width), index * width);
    return gathered;
  }

  private createTargets(y: Float32Array): Tensor {
    const width = this.job.data.y.length / this.job.rowCount;
    return tensor(y, [y.length / width, width]);
  }

  private assignWeights(flat: Tensor): void {
    const parts = split(
      flat,
      this.weights.map(({ size }) => size),
    );
    for (const [index, weights] of this.weights.entries()) weights.assign(reshape(parts[index], weights.shape));
  }
}
