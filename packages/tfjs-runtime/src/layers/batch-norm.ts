import { checkNumber } from '@gold/internal';
import type { Tensor, Variable } from '@tensorflow/tfjs-core';
import { initializers, type Shape } from '@tensorflow/tfjs-layers';
import { batchNorm } from '../ops/batch-norm.ts';
import { type CallContext, FusedLayer, type LayerOptions } from './fused-layer.ts';

export interface BatchNormOptions extends LayerOptions {
  /** The fraction of the running mean and variance that a training step keeps. Default 0.99. */
  momentum?: number;
  /** Added to the variance. Default 0.001. */
  epsilon?: number;
}

/**
 * `tf.layers.batchNormalization` along the last axis, with the same weights. Outside training it uses the running
 * statistics, so that a row's result does not depend on its batch.
 */
export class BatchNorm extends FusedLayer<BatchNormOptions> {
  static readonly className: string = 'GoldBatchNorm';
  static override readonly optionNames: readonly string[] = ['momentum', 'epsilon'];
  private readonly settings = {
    momentum: this.options.momentum ?? 0.99,
    epsilon: this.options.epsilon ?? 0.001,
  };

  protected override setUp(shape: Shape): void {
    checkNumber('BatchNorm', 'momentum', this.settings.momentum, 0, 1);
    checkNumber('BatchNorm', 'epsilon', this.settings.epsilon, 1e-12);
    const width = [shape.at(-1) as number];
    this.addValues('gamma', width, () => 1);
    this.addValues('beta', width, () => 0);
    this.addWeight('moving_mean', width, 'float32', initializers.zeros(), undefined, false);
    this.addWeight('moving_variance', width, 'float32', initializers.ones(), undefined, false);
  }

  protected forward([x]: Tensor[], { training = false }: CallContext): Tensor {
    return batchNorm(x, this.getWeights() as Variable[], { ...this.settings, training });
  }
}
