import { type Tensor, transpose } from '@tensorflow/tfjs-core';
import { defineKernel } from './kernel.ts';

const SwapAxes = defineKernel<'x'>({
  name: 'GoldSwapAxes',
  record(recorder, { x }) {
    const [outer, inner, width] = x.shape;
    const y = recorder.createOutput([inner, outer, width]);
    const [from, to] = [recorder.getAddress(x), y.address];
    // One operation for each index of the shorter axis.
    for (let i = 0; i < Math.min(outer, inner); i++) {
      const rows =
        inner <= outer
          ? { from: from + i * width, fromStride: inner * width, to: to + i * outer * width, toStride: width }
          : { from: from + i * inner * width, fromStride: width, to: to + i * width, toStride: outer * width };
      recorder.emit({ kind: 'copyRows', ...rows, rowCount: Math.max(outer, inner), width });
    }
    return [y];
  },
  portable: ({ x }) => transpose(x, [1, 0, 2]),
  gradient: { inputs: [], compute: (dy) => ({ x: () => swapAxes(dy) }) },
});

/** Swaps the first two of three axes. */
export function swapAxes(x: Tensor): Tensor {
  return SwapAxes({ x }, {})[0];
}
