import { InputError } from '@gold/internal';
import { add, type Tensor } from '@tensorflow/tfjs-core';
import type { Shape } from '@tensorflow/tfjs-layers';
import { FusedLayer, type LayerOptions } from './fused-layer.ts';

/** `tf.layers.add` for inputs of one shape, as in a residual connection. */
export class Add extends FusedLayer<LayerOptions> {
  static readonly className: string = 'GoldAdd';

  override computeOutputShape(shapes: Shape[]): Shape {
    if (!shapes.every(Array.isArray) || new Set(shapes.map((shape) => shape.join())).size > 1) {
      throw new InputError(`${this.name}: expected several inputs of one shape, got ${JSON.stringify(shapes)}`);
    }
    return shapes[0];
  }

  protected forward(inputs: Tensor[]): Tensor {
    return inputs.reduce((sum, term) => add(sum, term));
  }
}
