import { cast, mul, type Tensor, tensor, util } from '@tensorflow/tfjs-core';
import { getAddresses } from '../program/recorder.ts';
import { getSimdBackend } from '../simd/start.ts';
import { defineKernel } from './kernel.ts';

interface Mask {
  /** The fraction that is zeroed. */
  rate: number;
  /** What the rest is multiplied by. */
  scale: number;
  /** Distinguishes the masks of layers that get the same noise. */
  stream: number;
}

/** What each value is multiplied by. Stock operations cannot hash, so the portable form gets its masks from SIMD. */
function computeMask(length: number, noise: number, { rate, scale, stream }: Mask): Float32Array {
  const { heap, routines } = getSimdBackend().machine;
  const block = heap.allocate(1 + length);
  const first = block.address + 1;
  heap.floats.fill(1, first, first + length)[block.address] = noise;
  routines.dropout(first, block.address, first, length, rate, scale, stream);
  const values = heap.floats.slice(first, first + length);
  heap.release(block);
  return values;
}

const Dropout = defineKernel<'x' | 'noise', Mask>({
  name: 'GoldDropout',
  record(recorder, inputs, { rate, scale, stream }) {
    const y = recorder.createOutput(inputs.x.shape);
    const length = util.sizeFromShape(y.shape);
    recorder.emit({ kind: 'dropout', ...getAddresses(recorder, { ...inputs, y }), length, rate, scale, stream });
    return [y];
  },
  // The noise is made on the host and no operation takes it, so reading it does not wait for the device.
  portable: ({ x, noise }, mask) =>
    mul(cast(x, 'float32'), tensor(computeMask(x.size, noise.dataSync()[0], mask), x.shape)),
  gradient: { inputs: ['noise'], compute: (dy, [noise], mask) => ({ x: () => dropout(dy, noise, mask) }) },
});

/** Zeroes part of `x`. The one number in `noise` fixes which. */
export function dropout(x: Tensor, noise: Tensor, mask: Mask): Tensor {
  return Dropout({ x, noise }, mask)[0];
}
