import { InputError } from '@gold/internal';
import { mean, square, sub, type Tensor, util } from '@tensorflow/tfjs-core';
import { getAddresses } from '../program/recorder.ts';
import { defineKernel } from './kernel.ts';

const SquaredError = defineKernel<'targets' | 'predicted'>({
  name: 'GoldSquaredError',
  record(recorder, inputs) {
    const [rowCount, width] = inputs.predicted.shape;
    const losses = recorder.createOutput([rowCount]);
    recorder.emit({ kind: 'squaredError', ...getAddresses(recorder, { ...inputs, losses }), rowCount, width });
    return [losses];
  },
  portable: ({ targets, predicted }) => mean(square(sub(predicted, targets)), 1),
  gradient: {
    inputs: ['targets', 'predicted'],
    compute: (dy, [targets, predicted]) => ({
      predicted: () => SquaredErrorGradient({ targets, predicted, dLosses: dy }, {})[0],
    }),
  },
});

const SquaredErrorGradient = defineKernel<'targets' | 'predicted' | 'dLosses'>({
  name: 'GoldSquaredErrorGradient',
  record(recorder, inputs) {
    const [rowCount, width] = inputs.predicted.shape;
    const dPredicted = recorder.createOutput([rowCount, width]);
    recorder.emit({
      kind: 'squaredErrorGradient',
      ...getAddresses(recorder, { ...inputs, dPredicted }),
      rowCount,
      width,
    });
    return [dPredicted];
  },
});

/** Each row's mean squared error. Targets and predictions are matrices of one shape. */
export function fusedSquaredError(targets: Tensor, predicted: Tensor): Tensor {
  if (predicted.rank !== 2 || !util.arraysEqual(targets.shape, predicted.shape)) {
    throw new InputError(
      `fusedSquaredError: targets of [${targets.shape}] do not fit predictions of [${predicted.shape}]`,
    );
  }
  return SquaredError({ targets, predicted }, {})[0];
}
