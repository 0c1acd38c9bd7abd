import { checkInteger } from '@gold/internal';
import type { Tensor } from '@tensorflow/tfjs-core';
import type { Shape } from '@tensorflow/tfjs-layers';
import { affine } from '../ops/affine.ts';
import { FusedLayer, type LayerOptions } from './fused-layer.ts';

export interface DenseOptions extends LayerOptions {
  units: number;
  relu?: boolean;
}

/** `tf.layers.dense`, with the same weights. */
export class Dense extends FusedLayer<DenseOptions> {
  static readonly className: string = 'GoldDense';
  static override readonly optionNames: readonly string[] = ['units', 'relu'];

  protected override setUp(shape: Shape): void {
    const { units } = this.options;
    checkInteger('Dense', 'units', units, 1);
    this.addGlorot('kernel', [shape.at(-1) as number, units]);
    this.addValues('bias', [units], () => 0);
  }

  override computeOutputShape(shape: Shape): Shape {
    return [...shape.slice(0, -1), this.options.units];
  }

  protected forward([x]: Tensor[]): Tensor {
    const [kernel, bias] = this.getWeights();
    return affine(x, kernel, bias, this.options.relu);
  }
}
