import { concat, pad, slice, type Tensor } from '@tensorflow/tfjs-core';
import { getAddresses } from '../program/recorder.ts';
import { copyPaddedRows } from './copy-padded-rows.ts';
import { defineKernel } from './kernel.ts';

export interface Windows {
  /** The number of taps in a window. */
  size: number;
  /** The distance in steps between taps. */
  dilation: number;
  /** The number of zeros before the first step. */
  padding: number;
  /** Leading steps that get no window. */
  crop: number;
}

const Unfold = defineKernel<'x', Windows>({
  name: 'GoldUnfold',
  record(recorder, { x }, { size, dilation, padding, crop }) {
    const [rowCount, stepCount, width] = x.shape;
    const y = recorder.createOutput([rowCount, stepCount - crop, size * width]);
    const layout = { fromStride: stepCount * width, toStride: (stepCount - crop) * size * width, rowCount };
    // Without dilation a window's taps are contiguous, and are copied as one run.
    const runLength = dilation === 1 ? size : 1;
    for (let step = crop; step < stepCount; step++) {
      for (let tap = 0; tap < size; tap += runLength) {
        const start = step - padding + tap * dilation;
        const [first, end] = [Math.max(start, 0), Math.min(start + runLength, stepCount)];
        const to = y.address + ((step - crop) * size + tap) * width;
        if (first >= end) {
          recorder.emit({ kind: 'clearRows', to, toStride: layout.toStride, rowCount, width });
          continue;
        }
        const rows = { ...layout, from: recorder.getAddress(x) + first * width, to, width: (end - first) * width };
        copyPaddedRows(recorder, rows, (first - start) * width, (start + runLength - end) * width);
      }
    }
    return [y];
  },
  portable({ x }, { size, dilation, padding, crop }) {
    const stepCount = x.shape[1] as number;
    const padded = pad(x, [
      [0, 0],
      [padding, (size - 1) * dilation - padding],
      [0, 0],
    ]);
    const sliceTap = (tap: number): Tensor => slice(padded, [0, crop + tap * dilation, 0], [-1, stepCount - crop, -1]);
    return concat(
      Array.from({ length: size }, (_, tap) => sliceTap(tap)),
      2,
    );
  },
  gradient: { inputs: [], compute: (dy, _saved, windows) => ({ x: () => Fold({ dy }, windows)[0] }) },
});

const Fold = defineKernel<'dy', Windows>({
  name: 'GoldFold',
  record(recorder, { dy }, windows) {
    const [rowCount, stepCount, width] = [dy.shape[0], dy.shape[1] + windows.crop, dy.shape[2] / windows.size];
    const dx = recorder.createOutput([rowCount, stepCount, width]);
    recorder.emit({ kind: 'fold', ...getAddresses(recorder, { dy, dx }), rowCount, stepCount, width, ...windows });
    return [dx];
  },
});

/** The taps of each step's window, side by side, which makes a convolution one matrix product. */
export function unfold(x: Tensor, windows: Windows): Tensor {
  return Unfold({ x }, windows)[0];
}
