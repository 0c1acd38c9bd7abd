import { fused, reshape, type Tensor, type TensorInfo, util, Variable } from '@tensorflow/tfjs-core';
import { getAddresses } from '../program/recorder.ts';
import { defineKernel } from './kernel.ts';

/** The shape of a tensor as a matrix whose columns are its last axis. */
function getMatrixShape({ shape }: TensorInfo): [rowCount: number, columnCount: number] {
  return [util.sizeFromShape(shape.slice(0, -1)), shape[shape.length - 1]];
}

const Affine = defineKernel<'x' | 'weights' | 'bias', { relu: boolean }>({
  name: 'GoldAffine',
  record(recorder, { x, weights, bias }, { relu }) {
    const [m] = getMatrixShape(x);
    const [k, n] = getMatrixShape(weights);
    const y = recorder.createOutput([...x.shape.slice(0, -1), n]);
    const b = { address: recorder.getAddress(weights), stride: n, constant: weights instanceof Variable };
    const addresses = getAddresses(recorder, { a: x, c: y, addend: bias });
    recorder.emit({ kind: 'multiply', ...addresses, b, addendStride: 0, m, k, n, relu });
    return [y];
  },
  portable({ x, weights, bias }, { relu }) {
    const [a, b] = [x, weights].map((factor) => reshape(factor, getMatrixShape(factor)));
    const y = fused.matMul({ a, b, bias, activation: relu ? 'relu' : 'linear' });
    return reshape(y, [...x.shape.slice(0, -1), bias.size]);
  },
  gradient: {
    inputs: ['x', 'weights'],
    compute(dResult, [x, weights, y], { relu }) {
      const dy = relu ? ReluGradient({ y, dy: dResult }, {})[0] : dResult;
      return {
        x: () => InputGradient({ dy, weights }, {})[0],
        weights: () => WeightGradient({ x, dy }, { shape: weights.shape })[0],
        bias: () => BiasGradient({ dy }, {})[0],
      };
    },
  },
});

const ReluGradient = defineKernel<'y' | 'dy'>({
  name: 'GoldReluGradient',
  record(recorder, { y, dy }) {
    const dx = recorder.createOutput(y.shape);
    recorder.emit({
      kind: 'reluGradient',
      ...getAddresses(recorder, { y, dy, dx }),
      length: util.sizeFromShape(y.shape),
    });
    return [dx];
  },
});

const InputGradient = defineKernel<'dy' | 'weights'>({
  name: 'GoldInputGradient',
  record(recorder, { dy, weights }) {
    const [m] = getMatrixShape(dy);
    const [n, k] = getMatrixShape(weights);
    const dx = recorder.createOutput([...dy.shape.slice(0, -1), n]);
    const b = { address: recorder.getAddress(weights), stride: k, transposed: true };
    const addresses = getAddresses(recorder, { a: dy, c: dx });
    recorder.emit({ kind: 'multiply', ...addresses, b, addend: 0, addendStride: 0, m, k, n });
    return [dx];
  },
});

const WeightGradient = defineKernel<'x' | 'dy', { shape: number[] }>({
  name: 'GoldWeightGradient',
  record(recorder, { x, dy }, { shape }) {
    const [[sampleCount, k], [, n]] = [x, dy].map(getMatrixShape);
    const dWeights = recorder.createOutput(shape);
    const addresses = getAddresses(recorder, { x, dy, dWeights });
    recorder.emit({ kind: 'weightGradient', ...addresses, dWeightsStride: n, sampleCount, k, n });
    return [dWeights];
  },
});

const BiasGradient = defineKernel<'dy'>({
  name: 'GoldBiasGradient',
  record(recorder, { dy }) {
    const [rowCount, width] = getMatrixShape(dy);
    const sums = recorder.createOutput([width]);
    recorder.emit({ kind: 'sumRows', ...getAddresses(recorder, { x: dy, sums }), rowCount, width });
    return [sums];
  },
});

/** `x · weights + bias` along the last axis of `x`. All but the last axis of `weights` count as its rows. */
export function affine(x: Tensor, weights: Tensor, bias: Tensor, relu: boolean = false): Tensor {
  return Affine({ x, weights, bias }, { relu })[0];
}
