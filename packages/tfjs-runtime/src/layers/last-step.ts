import { reshape, type Tensor } from '@tensorflow/tfjs-core';
import type { Shape } from '@tensorflow/tfjs-layers';
import { sliceColumns } from '../ops/columns.ts';
import { FusedLayer, type LayerOptions } from './fused-layer.ts';

/** The last step of a sequence. */
export class LastStep extends FusedLayer<LayerOptions> {
  static readonly className: string = 'GoldLastStep';

  override computeOutputShape(shape: Shape): Shape {
    return [shape[0], this.getSequenceShape(shape)[1]];
  }

  protected forward([x]: Tensor[]): Tensor {
    const [rows, steps, width] = x.shape;
    return sliceColumns(reshape(x, [rows, steps * width]), (steps - 1) * width, width);
  }
}
