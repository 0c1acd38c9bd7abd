import type { Tensor } from '@tensorflow/tfjs-core';
import type { Shape } from '@tensorflow/tfjs-layers';
import { affine } from '../ops/affine.ts';
import { attend } from '../ops/attend.ts';
import { FusedLayer, type LayerOptions } from './fused-layer.ts';

/** Additive attention over time: the sum of the steps `h`, weighted by `softmax(tanh(h · kernel + bias) · query)`. */
export class Attention extends FusedLayer<LayerOptions> {
  static readonly className: string = 'GoldAttention';

  protected override setUp(shape: Shape): void {
    const [, width] = this.getSequenceShape(shape);
    this.addGlorot('kernel', [width, width]);
    this.addValues('bias', [width], () => 0);
    this.addGlorot('query', [width, 1]);
  }

  override computeOutputShape([rows, _steps, width]: Shape): Shape {
    return [rows, width];
  }

  protected forward([x]: Tensor[]): Tensor {
    const [kernel, bias, query] = this.getWeights();
    return attend(x, affine(x, kernel, bias), query);
  }
}
