import { checkInteger } from '@gold/internal';
import type { Tensor } from '@tensorflow/tfjs-core';
import type { Shape } from '@tensorflow/tfjs-layers';
import { maxPool } from '../ops/max-pool.ts';
import { FusedLayer, type LayerOptions } from './fused-layer.ts';

export interface MaxPool1dOptions extends LayerOptions {
  poolSize: number;
}

/** `tf.layers.maxPooling1d` with `valid` padding: trailing steps that fill no pool are ignored. */
export class MaxPool1d extends FusedLayer<MaxPool1dOptions> {
  static readonly className: string = 'GoldMaxPool1d';
  static override readonly optionNames: readonly string[] = ['poolSize'];

  protected override setUp(shape: Shape): void {
    checkInteger('MaxPool1d', 'poolSize', this.options.poolSize, 1, this.getSequenceShape(shape)[0]);
  }

  override computeOutputShape(shape: Shape): Shape {
    const [steps, width] = this.getSequenceShape(shape);
    return [shape[0], Math.floor(steps / this.options.poolSize), width];
  }

  protected forward([x]: Tensor[]): Tensor {
    return maxPool(x, this.options.poolSize);
  }
}
