import { checkInteger, InputError } from '@gold/internal';
import { reshape, type Tensor, util } from '@tensorflow/tfjs-core';
import type { Shape } from '@tensorflow/tfjs-layers';
import { sliceColumns } from '../ops/columns.ts';
import { FusedLayer, type LayerOptions } from './fused-layer.ts';

export interface SliceOptions extends LayerOptions {
  /** The index of the first column. */
  start: number;
  /** The shape of one row of the result. Its size is the number of columns. */
  shape: number[];
}

/** Consecutive columns of a matrix, reshaped. It lets one flat input hold several blocks. */
export class Slice extends FusedLayer<SliceOptions> {
  static readonly className: string = 'GoldSlice';
  static override readonly optionNames: readonly string[] = ['start', 'shape'];

  protected override setUp(inputShape: Shape): void {
    const { start, shape } = this.options;
    if (inputShape.length !== 2) {
      throw new InputError(`${this.name}: expected rows × columns, got ${JSON.stringify(inputShape)}`);
    }
    if (!Array.isArray(shape)) throw new InputError('Slice: shape must be a list of dimensions, such as [24, 2]');
    for (const [index, size] of shape.entries()) checkInteger('Slice', `shape[${index}]`, size, 1);
    const columnCount = inputShape[1] as number;
    checkInteger('Slice', 'the size of shape', util.sizeFromShape(shape), 1, columnCount);
    checkInteger('Slice', 'start', start, 0, columnCount - util.sizeFromShape(shape));
  }

  override computeOutputShape([rowCount]: Shape): Shape {
    return [rowCount, ...this.options.shape];
  }

  protected forward([x]: Tensor[]): Tensor {
    const { start, shape } = this.options;
    return reshape(sliceColumns(x, start, util.sizeFromShape(shape)), [x.shape[0], ...shape]);
  }
}
