import { checkChoice, checkLevels, checkOptions, InputError } from '@gold/internal';
import { isNaN as isMissing, mean, mul, relu, sub, type Tensor, tensor1d, util, where } from '@tensorflow/tfjs-core';
import { getAddresses } from '../program/recorder.ts';
import { defineKernel } from './kernel.ts';
import type { Loss } from './loss.ts';

export interface PinballOptions {
  /** A NaN target counts as missing, and adds 0 to its row's loss and to the gradient. Default false. */
  allowMissing?: boolean;
}

/** `allowMissing` is 0 or 1. */
type Attributes = Record<'allowMissing', number>;

const Pinball = defineKernel<'targets' | 'predicted' | 'levels', Attributes>({
  name: 'GoldPinball',
  record(recorder, inputs, attributes) {
    const [rowCount, width] = inputs.predicted.shape;
    const losses = recorder.createOutput([rowCount]);
    recorder.emit({
      kind: 'pinball',
      ...getAddresses(recorder, { ...inputs, losses }),
      rowCount,
      width,
      ...attributes,
    });
    return [losses];
  },
  portable({ targets, predicted, levels }, { allowMissing }) {
    const excess = sub(predicted, allowMissing ? where(isMissing(targets), predicted, targets) : targets);
    return mean(sub(relu(excess), mul(excess, levels)), 1);
  },
  gradient: {
    inputs: ['targets', 'predicted', 'levels'],
    compute: (dy, [targets, predicted, levels], attributes) => ({
      predicted: () => PinballGradient({ targets, predicted, levels, dLosses: dy }, attributes)[0],
    }),
  },
});

const PinballGradient = defineKernel<'targets' | 'predicted' | 'levels' | 'dLosses', Attributes>({
  name: 'GoldPinballGradient',
  record(recorder, inputs, attributes) {
    const [rowCount, width] = inputs.predicted.shape;
    const dPredicted = recorder.createOutput([rowCount, width]);
    recorder.emit({
      kind: 'pinballGradient',
      ...getAddresses(recorder, { ...inputs, dPredicted }),
      rowCount,
      width,
      ...attributes,
    });
    return [dPredicted];
  },
});

/** Each row's pinball loss, averaged over `levels`. Targets and predictions are both `rows × levels`. */
export function fusedPinball(levels: readonly number[], options: PinballOptions = {}): Loss {
  checkOptions('fusedPinball', options, ['allowMissing']);
  const { allowMissing = false } = options;
  checkChoice('fusedPinball', 'allowMissing', allowMissing, [true, false]);
  checkLevels('fusedPinball', 'levels', levels);
  const values = Float32Array.from(levels);
  return (targets: Tensor, predicted: Tensor): Tensor => {
    const shape = [predicted.shape[0], values.length];
    if (!util.arraysEqual(predicted.shape, shape) || !util.arraysEqual(targets.shape, shape)) {
      throw new InputError(`fusedPinball: expected two of [${shape}], got [${targets.shape}] and [${predicted.shape}]`);
    }
    return Pinball({ targets, predicted, levels: tensor1d(values) }, { allowMissing: Number(allowMissing) })[0];
  };
}
