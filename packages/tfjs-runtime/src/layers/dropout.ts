import { checkNumber } from '@gold/internal';
import type { Tensor } from '@tensorflow/tfjs-core';
import { dropout } from '../ops/dropout.ts';
import { type CallContext, FusedLayer, type LayerOptions } from './fused-layer.ts';

export interface DropoutOptions extends LayerOptions {
  /** The fraction of values zeroed in training, from 0 to 0.99. */
  rate: number;
}

/** `tf.layers.dropout`, except that a seed gives a repeatable series of masks instead of one mask for ever. */
export class Dropout extends FusedLayer<DropoutOptions> {
  static readonly className: string = 'GoldDropout';
  static override readonly optionNames: readonly string[] = ['rate'];

  protected override setUp(): void {
    checkNumber('Dropout', 'rate', this.options.rate, 0, 0.99);
  }

  protected forward([x]: Tensor[], context: CallContext): Tensor {
    const { rate } = this.options;
    if (!context.training || rate === 0) return x;
    return dropout(x, this.getNoise(context), { rate, scale: 1 / (1 - rate), stream: this.seed });
  }
}
