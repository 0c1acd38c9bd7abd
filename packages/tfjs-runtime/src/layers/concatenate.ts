import { InputError } from '@gold/internal';
import type { Tensor } from '@tensorflow/tfjs-core';
import type { Shape } from '@tensorflow/tfjs-layers';
import { joinColumns } from '../ops/columns.ts';
import { FusedLayer, type LayerOptions } from './fused-layer.ts';

/** `tf.layers.concatenate` along the last axis. */
export class Concatenate extends FusedLayer<LayerOptions> {
  static readonly className: string = 'GoldConcatenate';

  override computeOutputShape(shapes: Shape[]): Shape {
    if (!shapes.every(Array.isArray) || new Set(shapes.map((shape) => shape.slice(0, -1).join())).size > 1) {
      throw new InputError(`${this.name}: expected inputs alike but for the last axis, got ${JSON.stringify(shapes)}`);
    }
    return [...shapes[0].slice(0, -1), shapes.reduce((sum, shape) => sum + (shape.at(-1) as number), 0)];
  }

  protected forward(inputs: Tensor[]): Tensor {
    return inputs.reduce(joinColumns);
  }
}
