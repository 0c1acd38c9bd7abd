import { mean } from '@gold/internal';
import type { Tensor } from '@tensorflow/tfjs-core';
import { createMutableTensor, Program } from '../simd/program.ts';
import { getSimdBackend } from '../simd/start.ts';
import { applyModel } from '../training/apply-model.ts';
import type { Trainer, TrainingJob, TrainingStep } from '../training/device.ts';
import { Optimizer } from '../training/optimizer.ts';
import { STEP_RATE_COUNT } from '../training/rate-schedule.ts';
import { RowMapper } from './row-mapper.ts';

/** The inputs of a training step, in order. */
const [X, Y, NOISE, RATES] = [0, 1, 2, 3];

/** One fit on `simd`. It changes the network's own weights in place. */
export class SimdTrainer implements Trainer {
  private readonly optimizer: Optimizer;
  /** By batch size. */
  private readonly programs = new Map<number, Program>();
  private readonly validator: RowMapper;
  private readonly xWidth: number;
  private readonly yWidth: number;
  private totalLoss: number = 0;
  private checkpoint: Float32Array[] = [];

  constructor(private readonly job: TrainingJob) {
    const { network, data, rowCount, loss } = job;
    this.xWidth = data.x.length / rowCount;
    this.yWidth = data.y.length / rowCount;
    this.optimizer = new Optimizer(job, createMutableTensor);
    const computeLosses = (x: Tensor, y: Tensor): Tensor => loss(y, applyModel(network.model, x));
    this.validator = new RowMapper([network.inputShape, [this.yWidth]], 1, computeLosses, network.threadCount);
  }

  runStep({ rows, noise, rates }: TrainingStep): void {
    const { job, xWidth, yWidth } = this;
    const program = this.programs.getOrInsertComputed(rows.length, (size) => this.createProgram(size));
    rows.forEach((row, index) => {
      program.writeInput(X, job.data.x.subarray(row * xWidth, (row + 1) * xWidth), index * xWidth);
      program.writeInput(Y, job.data.y.subarray(row * yWidth, (row + 1) * yWidth), index * yWidth);
    });
    program.writeInput(NOISE, [noise]);
    program.writeInput(RATES, rates);
    program.run(job.network.version++);
    this.totalLoss += mean(program.viewResult()) * rows.length;
  }

  async collectLoss(): Promise<number> {
    const { totalLoss } = this;
    this.totalLoss = 0;
    return totalLoss;
  }

  async validate(firstRow: number): Promise<Float32Array> {
    const { data, network } = this.job;
    const inputs = [data.x.subarray(firstRow * this.xWidth), data.y.subarray(firstRow * this.yWidth)];
    this.swapAverages();
    const losses = this.validator.mapRows(inputs, network.version);
    this.swapAverages();
    return losses;
  }

  saveCheckpoint(): void {
    this.checkpoint = this.optimizer.listFinalWeights().map((each) => getSimdBackend().viewValues(each).slice());
  }

  async readCheckpoint(): Promise<Float32Array[]> {
    return this.checkpoint;
  }

  dispose(): void {
    for (const program of this.programs.values()) program.dispose();
    this.validator.dispose();
    this.optimizer.dispose();
  }

  /** Exchanges the weights and their averages. Before the first step there are no averages yet. */
  private swapAverages(): void {
    if (this.programs.size === 0 || this.optimizer.averages.size === 0) return;
    for (const pair of this.optimizer.averages) {
      const [weights, average] = pair.map((tensor) => getSimdBackend().viewValues(tensor));
      const copy = weights.slice();
      weights.set(average);
      average.set(copy);
    }
    this.job.network.version++;
  }

  private createProgram(size: number): Program {
    const { inputShape, threadCount } = this.job.network;
    const shapes = [[size, ...inputShape], [size, this.yWidth], [1], [STEP_RATE_COUNT]];
    return new Program(shapes, (x, y, noise, rates) => this.optimizer.recordStep({ x, y, noise }, rates), threadCount);
  }
}
