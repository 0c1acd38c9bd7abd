import { expandDims, squeeze, maxPool as stockMaxPool, type Tensor, type Tensor4D } from '@tensorflow/tfjs-core';
import { getAddresses } from '../program/recorder.ts';
import { defineKernel } from './kernel.ts';

const MaxPool = defineKernel<'x', { size: number }>({
  name: 'GoldMaxPool',
  record(recorder, { x }, { size }) {
    const [rowCount, stepCount, width] = x.shape;
    const y = recorder.createOutput([rowCount, Math.floor(stepCount / size), width]);
    recorder.emit({ kind: 'maxPool', ...getAddresses(recorder, { x, y }), rowCount, stepCount, width, size });
    return [y];
  },
  portable: ({ x }, { size }) => squeeze(stockMaxPool(expandDims<Tensor4D>(x, 2), [size, 1], [size, 1], 'valid'), [2]),
  gradient: { inputs: ['x'], compute: (dy, [x, y], pool) => ({ x: () => MaxPoolGradient({ x, y, dy }, pool)[0] }) },
});

const MaxPoolGradient = defineKernel<'x' | 'y' | 'dy', { size: number }>({
  name: 'GoldMaxPoolGradient',
  record(recorder, inputs, { size }) {
    const [rowCount, stepCount, width] = inputs.x.shape;
    const dx = recorder.createOutput(inputs.x.shape);
    const addresses = getAddresses(recorder, { ...inputs, dx });
    recorder.emit({ kind: 'maxPoolGradient', ...addresses, rowCount, stepCount, width, size });
    return [dx];
  },
});

/** The maximum of each `size` steps. Trailing steps that fill no group are ignored. */
export function maxPool(x: Tensor, size: number): Tensor {
  return MaxPool({ x }, { size })[0];
}
