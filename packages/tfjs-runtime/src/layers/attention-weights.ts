import type { Tensor } from '@tensorflow/tfjs-core';
import type { Shape } from '@tensorflow/tfjs-layers';
import { affine } from '../ops/affine.ts';
import { attentionWeights } from '../ops/attention-weights.ts';
import { Attention } from './attention.ts';

/** Given the weights of an `Attention` layer, returns the weight that it gives to each step. It cannot be trained. */
export class AttentionWeights extends Attention {
  static override readonly className: string = 'GoldAttentionWeights';

  override computeOutputShape([rows, steps]: Shape): Shape {
    return [rows, steps];
  }

  protected override forward([x]: Tensor[]): Tensor {
    const [kernel, bias, query] = this.getWeights();
    return attentionWeights(affine(x, kernel, bias), query);
  }
}
