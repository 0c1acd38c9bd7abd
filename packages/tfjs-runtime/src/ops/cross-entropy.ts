import { InputError } from '@gold/internal';
import { logSoftmax, mul, neg, sum, type Tensor, util } from '@tensorflow/tfjs-core';
import { getAddresses } from '../program/recorder.ts';
import { defineKernel } from './kernel.ts';

const CrossEntropy = defineKernel<'targets' | 'logits'>({
  name: 'GoldCrossEntropy',
  record(recorder, inputs) {
    const [rowCount, width] = inputs.logits.shape;
    const [losses, probabilities] = [recorder.createOutput([rowCount]), recorder.createOutput([rowCount, width])];
    const addresses = getAddresses(recorder, { ...inputs, losses, probabilities });
    recorder.emit({ kind: 'crossEntropy', ...addresses, rowCount, width });
    return [losses, probabilities];
  },
  portable: ({ targets, logits }) => neg(sum(mul(targets, logSoftmax(logits)), 1)),
  gradient: {
    inputs: ['targets'],
    compute: (dy, [targets, _losses, probabilities]) => ({
      logits: () => CrossEntropyGradient({ targets, probabilities, dLosses: dy }, {})[0],
    }),
  },
});

const CrossEntropyGradient = defineKernel<'targets' | 'probabilities' | 'dLosses'>({
  name: 'GoldCrossEntropyGradient',
  record(recorder, inputs) {
    const [rowCount, width] = inputs.targets.shape;
    const dLogits = recorder.createOutput([rowCount, width]);
    recorder.emit({ kind: 'crossEntropyGradient', ...getAddresses(recorder, { ...inputs, dLogits }), rowCount, width });
    return [dLogits];
  },
});

/** Each row's cross-entropy between target probabilities and the softmax of its logits, both `rows × classes`. */
export function fusedCrossEntropy(targets: Tensor, logits: Tensor): Tensor {
  if (logits.rank !== 2 || !util.arraysEqual(targets.shape, logits.shape)) {
    throw new InputError(`fusedCrossEntropy: targets of [${targets.shape}] do not fit logits of [${logits.shape}]`);
  }
  return CrossEntropy({ targets, logits }, {})[0];
}
