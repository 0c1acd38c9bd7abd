import { dispose, type Tensor } from '@tensorflow/tfjs-core';
import { getAddresses } from '../program/recorder.ts';
import { getSimdBackend } from '../simd/start.ts';
import type { TrainingJob } from './device.ts';
import { computeLossGradients, type StepInputs } from './loss-gradients.ts';
import type { FitPlan } from './plan.ts';

/** What a step first multiplies the weights by. Weight decay is decoupled, as in AdamW, and leaves out the biases. */
export function getDecayFactor(weights: Tensor, { learningRate, weightDecay }: FitPlan): number {
  return weights.rank > 1 ? Math.max(0, 1 - learningRate * weightDecay) : 1;
}

/**
 * The state of Adam (Kingma and Ba, 2015) with the defaults of `tf.train.adam`, and the training step that `simd` and
 * `webgpu` record. It changes the weights in place.
 */
export class Optimizer {
  /** The running average of each trainable weight, if the plan asks for it. It has less noise than the last weights. */
  readonly averages: Map<Tensor, Tensor>;
  private readonly weights: Tensor[];
  private readonly moments: Record<'mean' | 'square', Tensor>[];

  /** `createZeros` makes a tensor in the recorder's memory. */
  constructor(
    private readonly job: TrainingJob,
    createZeros: (shape: number[]) => Tensor,
  ) {
    this.weights = job.network.model.getWeights(true);
    this.moments = this.weights.map(({ shape }) => ({ mean: createZeros(shape), square: createZeros(shape) }));
    this.averages = new Map(job.plan.average ? this.weights.map((each) => [each, createZeros(each.shape)]) : []);
  }

  /** The tensors that training would end with now, in the order of the network's variables. */
  listFinalWeights(): Tensor[] {
    return this.job.network.variables.map((variable) => this.averages.get(variable) ?? variable);
  }

  /** Returns each row's loss. `rates` holds the `StepRates`, so that one recording serves all steps. */
  recordStep(inputs: StepInputs, rates: Tensor): Tensor {
    const { recorder } = getSimdBackend();
    const { value, grads } = computeLossGradients(this.job.network.model, this.job.loss, inputs, this.weights);
    for (const [index, weights] of this.weights.entries()) {
      const average = this.averages.get(weights);
      recorder.emit({
        kind: 'adam',
        ...getAddresses(recorder, { weights, gradient: grads[index], rates, ...this.moments[index] }),
        average: average ? recorder.getAddress(average) : 0,
        length: weights.size,
        decay: getDecayFactor(weights, this.job.plan),
      });
    }
    return value;
  }

  dispose(): void {
    dispose([this.moments, [...this.averages.values()]]);
  }
}
