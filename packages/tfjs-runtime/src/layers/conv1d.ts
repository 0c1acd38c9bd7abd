import { checkChoice, checkInteger } from '@gold/internal';
import type { Tensor } from '@tensorflow/tfjs-core';
import type { Shape } from '@tensorflow/tfjs-layers';
import { affine } from '../ops/affine.ts';
import { unfold } from '../ops/unfold.ts';
import { FusedLayer, type LayerOptions } from './fused-layer.ts';

const MAX_DILATION_RATE = 1 << 16;

export interface Conv1dOptions extends LayerOptions {
  filters: number;
  kernelSize: number;
  relu?: boolean;
  /** Default `same`, which centres the kernel. With `causal`, a step's output depends on no later step. */
  padding?: 'same' | 'causal';
  /** The distance in steps between the kernel's taps. Default 1. */
  dilationRate?: number;
  /** Leaves out this many leading steps of the result. */
  crop?: number;
}

/** `tf.layers.conv1d` with a stride of 1, and with the same weights. */
export class Conv1d extends FusedLayer<Conv1dOptions> {
  static readonly className: string = 'GoldConv1d';
  static override readonly optionNames: readonly string[] = [
    'filters',
    'kernelSize',
    'relu',
    'padding',
    'dilationRate',
    'crop',
  ];

  /** The number of zeros before the first step. */
  get leadingPadding(): number {
    const { kernelSize, padding, dilationRate = 1 } = this.options;
    const total = (kernelSize - 1) * dilationRate;
    return padding === 'causal' ? total : Math.floor(total / 2);
  }

  protected override setUp(shape: Shape): void {
    const { filters, kernelSize, padding = 'same', dilationRate = 1, crop = 0 } = this.options;
    const [steps, width] = this.getSequenceShape(shape);
    checkInteger('Conv1d', 'filters', filters, 1);
    checkInteger('Conv1d', 'kernelSize', kernelSize, 1);
    checkChoice('Conv1d', 'padding', padding, ['same', 'causal']);
    checkInteger('Conv1d', 'dilationRate', dilationRate, 1, MAX_DILATION_RATE);
    checkInteger('Conv1d', 'crop', crop, 0, steps - 1);
    this.addGlorot('kernel', [kernelSize, width, filters]);
    this.addValues('bias', [filters], () => 0);
  }

  override computeOutputShape(shape: Shape): Shape {
    const { filters, crop = 0 } = this.options;
    return [shape[0], this.getSequenceShape(shape)[0] - crop, filters];
  }

  protected forward([x]: Tensor[]): Tensor {
    const { kernelSize: size, dilationRate: dilation = 1, relu, crop = 0 } = this.options;
    const [kernel, bias] = this.getWeights();
    return affine(unfold(x, { size, dilation, padding: this.leadingPadding, crop }), kernel, bias, relu);
  }
}
