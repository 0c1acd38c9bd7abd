import { dispose, engine, type Tensor, tensor1d } from '@tensorflow/tfjs-core';
import type { LayersModel } from '@tensorflow/tfjs-layers';
import type { Loss } from '../ops/loss.ts';
import { applyModel } from './apply-model.ts';

export interface StepInputs extends Record<'x' | 'y' | 'noise', Tensor> {
  /** Each row's weight in the loss. By default, all rows weigh the same and the weights sum to 1. */
  rowWeights?: Tensor;
}

/** Each row's loss in training, and the gradients of their weighted sum. */
export function computeLossGradients(
  model: LayersModel,
  loss: Loss,
  { x, y, noise, rowWeights = tensor1d(new Float32Array(x.shape[0]).fill(1 / x.shape[0])) }: StepInputs,
  weights: Tensor[],
): { value: Tensor; grads: Tensor[] } {
  try {
    return engine().gradients(() => loss(y, applyModel(model, x, { training: true, noise })), weights, rowWeights);
  } catch (error) {
    // TensorFlow.js frees what it saved for a gradient only if the gradient succeeds.
    for (const { saved } of engine().state.activeTape ?? []) dispose(saved);
    throw error;
  }
}
