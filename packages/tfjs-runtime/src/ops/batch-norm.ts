import {
  add,
  getBackend,
  moments,
  mul,
  reshape,
  rsqrt,
  scalar,
  sub,
  type Tensor,
  type Variable,
} from '@tensorflow/tfjs-core';
import { getAddresses } from '../program/recorder.ts';
import { SIMD } from '../simd/backend.ts';
import { getSimdBackend } from '../simd/start.ts';
import { defineKernel } from './kernel.ts';

interface Normalization {
  /** Uses the batch's own mean and variance, and moves the running ones towards them. */
  training: boolean;
  epsilon: number;
  /** The fraction of the running statistics that a training step keeps. */
  momentum: number;
}

const BatchNorm = defineKernel<'x' | 'gamma' | 'beta' | 'mean' | 'variance', Normalization>({
  name: 'GoldBatchNorm',
  record(recorder, { x, gamma, beta, ...running }, { training, epsilon }) {
    const [rowCount, width] = x.shape;
    const y = recorder.createOutput(x.shape);
    const statistics = training
      ? { mean: recorder.createOutput([width]), variance: recorder.createOutput([width]) }
      : running;
    const operands = { ...getAddresses(recorder, { x, ...statistics }), rowCount, width };
    if (training) recorder.emit({ kind: 'computeMoments', ...operands });
    recorder.emit({ kind: 'normalize', ...operands, ...getAddresses(recorder, { gamma, beta, y }), epsilon });
    return training ? [y, statistics.mean, statistics.variance] : [y];
  },
  portable({ x, gamma, beta, ...running }, { training, epsilon }) {
    const { mean, variance } = training ? moments(x, 0) : running;
    return add(mul(sub(x, mean), mul(gamma, rsqrt(add(variance, epsilon)))), beta);
  },
  gradient: {
    inputs: ['x', 'gamma', 'mean', 'variance'],
    compute(dy, [x, gamma, runningMean, runningVariance, _y, mean = runningMean, variance = runningVariance], options) {
      const [dx, dGamma, dBeta] = BatchNormGradient({ x, mean, variance, gamma, dy }, options);
      return { x: () => dx, gamma: () => dGamma, beta: () => dBeta };
    },
  },
});

const BatchNormGradient = defineKernel<'x' | 'mean' | 'variance' | 'gamma' | 'dy', Normalization>({
  name: 'GoldBatchNormGradient',
  record(recorder, inputs, { training, epsilon }) {
    const [rowCount, width] = inputs.x.shape;
    const [dx, dGamma, dBeta] = [[rowCount, width], [width], [width]].map((shape) => recorder.createOutput(shape));
    const addresses = getAddresses(recorder, { ...inputs, dx, dGamma, dBeta });
    recorder.emit({
      kind: 'normalizeGradient',
      ...addresses,
      rowCount,
      width,
      epsilon,
      batchStatistics: Number(training),
    });
    return [dx, dGamma, dBeta];
  },
});

/** A replay cannot assign to a variable, so a recorded step changes it in place, as Adam does. */
function updateRunningStatistic(running: Variable, value: Tensor, rate: Tensor): void {
  const recorder = getBackend() === SIMD ? getSimdBackend().recorder : undefined;
  if (recorder?.isRecording) {
    const addresses = getAddresses(recorder, { average: running, weights: value, rate });
    recorder.emit({ kind: 'blend', ...addresses, length: running.size });
  } else {
    running.assign(add(running, mul(rate, sub(value, running))));
  }
}

/** Standardises each index of the last axis, then scales it by `gamma` and shifts it by `beta`. */
export function batchNorm(input: Tensor, [gamma, beta, mean, variance]: Variable[], options: Normalization): Tensor {
  const x = reshape(input, [-1, gamma.size]);
  const [y, batchMean, batchVariance] = BatchNorm({ x, gamma, beta, mean, variance }, options);
  if (options.training) {
    // The portable form returns only its result.
    const statistics = batchMean ? { mean: batchMean, variance: batchVariance } : moments(x, 0);
    const rate = scalar(1 - options.momentum);
    updateRunningStatistic(mean, statistics.mean, rate);
    updateRunningStatistic(variance, statistics.variance, rate);
  }
  return reshape(y, input.shape);
}
