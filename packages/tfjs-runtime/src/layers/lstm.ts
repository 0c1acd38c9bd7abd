import { checkInteger } from '@gold/internal';
import type { Tensor } from '@tensorflow/tfjs-core';
import type { Shape } from '@tensorflow/tfjs-layers';
import { affine } from '../ops/affine.ts';
import { lstm } from '../ops/lstm.ts';
import { swapAxes } from '../ops/swap-axes.ts';
import { FusedLayer, type LayerOptions } from './fused-layer.ts';

export interface LstmOptions extends LayerOptions {
  units: number;
  returnSequences?: boolean;
  /** Reads the steps from last to first. Unlike `goBackwards`, results stay in the order of the input. */
  reverse?: boolean;
}

/** `tf.layers.lstm` with `recurrentActivation: 'sigmoid'`, with the same weights. */
export class Lstm extends FusedLayer<LstmOptions> {
  static readonly className: string = 'GoldLstm';
  static override readonly optionNames: readonly string[] = ['units', 'returnSequences', 'reverse'];

  protected override setUp(shape: Shape): void {
    const { units } = this.options;
    checkInteger('Lstm', 'units', units, 1);
    this.addGlorot('kernel', [this.getSequenceShape(shape)[1], 4 * units]);
    this.addGlorot('recurrent_kernel', [units, 4 * units]);
    // The forget gate starts open.
    this.addValues('bias', [4 * units], (i) => (Math.floor(i / units) === 1 ? 1 : 0));
  }

  override computeOutputShape([rows, steps]: Shape): Shape {
    const { units, returnSequences } = this.options;
    return returnSequences ? [rows, steps, units] : [rows, units];
  }

  protected forward([x]: Tensor[]): Tensor {
    const { returnSequences: sequences = false, reverse = false } = this.options;
    const [kernel, recurrentKernel, bias] = this.getWeights();
    const y = lstm(affine(swapAxes(x), kernel, bias), recurrentKernel, { sequences, reverse });
    return sequences ? swapAxes(y) : y;
  }
}
