import { concat, reshape, slice, type Tensor, util } from '@tensorflow/tfjs-core';
import { copyPaddedRows } from './copy-padded-rows.ts';
import { defineKernel } from './kernel.ts';

const SliceColumns = defineKernel<'x', { first: number; count: number }>({
  name: 'GoldSliceColumns',
  record(recorder, { x }, { first, count }) {
    const [rowCount, fromStride] = x.shape;
    const y = recorder.createOutput([rowCount, count]);
    const from = recorder.getAddress(x) + first;
    recorder.emit({ kind: 'copyRows', from, fromStride, to: y.address, toStride: count, rowCount, width: count });
    return [y];
  },
  portable: ({ x }, { first, count }) => slice(x, [0, first], [-1, count]),
  gradient: {
    inputs: ['x'],
    compute: (dy, [x], { first }) => ({ x: () => PadColumns({ x: dy }, { first, width: x.shape[1] as number })[0] }),
  },
});

const PadColumns = defineKernel<'x', { first: number; width: number }>({
  name: 'GoldPadColumns',
  record(recorder, { x }, { first, width }) {
    const y = recorder.createOutput([x.shape[0], width]);
    const [rowCount, count] = x.shape;
    const source = { from: recorder.getAddress(x), fromStride: count, width: count };
    copyPaddedRows(recorder, { ...source, to: y.address, toStride: width, rowCount }, first, width - first - count);
    return [y];
  },
});

const JoinColumns = defineKernel<'left' | 'right'>({
  name: 'GoldJoinColumns',
  record(recorder, { left, right }) {
    const [rowCount, toStride] = [left.shape[0], left.shape[1] + right.shape[1]];
    const y = recorder.createOutput([rowCount, toStride]);
    let to = y.address;
    for (const part of [left, right]) {
      const [from, width] = [recorder.getAddress(part), part.shape[1]];
      recorder.emit({ kind: 'copyRows', from, fromStride: width, to, toStride, rowCount, width });
      to += width;
    }
    return [y];
  },
  portable: ({ left, right }) => concat([left, right], 1),
  gradient: {
    inputs: ['left'],
    compute(dy, [left]) {
      const [split, width] = [left.shape[1] as number, dy.shape[1] as number];
      return { left: () => sliceColumns(dy, 0, split), right: () => sliceColumns(dy, split, width - split) };
    },
  },
});

/** `count` columns of a matrix, from `first` on. */
export function sliceColumns(x: Tensor, first: number, count: number): Tensor {
  return SliceColumns({ x }, { first, count })[0];
}

/** Joins two tensors along their last axis. */
export function joinColumns(a: Tensor, b: Tensor): Tensor {
  const leading = a.shape.slice(0, -1);
  const [left, right] = [a, b].map((x) => reshape(x, [util.sizeFromShape(leading), -1]));
  return reshape(JoinColumns({ left, right }, {})[0], [...leading, -1]);
}
