import { checkInteger } from '@gold/internal';
import type { Tensor } from '@tensorflow/tfjs-core';
import type { Shape } from '@tensorflow/tfjs-layers';
import { affine } from '../ops/affine.ts';
import { gru } from '../ops/gru.ts';
import { swapAxes } from '../ops/swap-axes.ts';
import { FusedLayer } from './fused-layer.ts';
import { Lstm, type LstmOptions } from './lstm.ts';

export type GruOptions = LstmOptions;

/** `tf.layers.gru` with `recurrentActivation: 'sigmoid'`, with the same weights. It resets before the product. */
export class Gru extends FusedLayer<GruOptions> {
  static readonly className: string = 'GoldGru';
  static override readonly optionNames: readonly string[] = Lstm.optionNames;

  protected override setUp(shape: Shape): void {
    const { units } = this.options;
    checkInteger('Gru', 'units', units, 1);
    this.addGlorot('kernel', [this.getSequenceShape(shape)[1], 3 * units]);
    this.addGlorot('recurrent_kernel', [units, 3 * units]);
    this.addValues('bias', [3 * units], () => 0);
  }

  override computeOutputShape(shape: Shape): Shape {
    return [...shape.slice(0, this.options.returnSequences ? 2 : 1), this.options.units];
  }

  protected forward([x]: Tensor[]): Tensor {
    const { returnSequences: sequences = false, reverse = false } = this.options;
    const [kernel, recurrentKernel, bias] = this.getWeights();
    const y = gru(affine(swapAxes(x), kernel, bias), recurrentKernel, { sequences, reverse });
    return sequences ? swapAxes(y) : y;
  }
}
