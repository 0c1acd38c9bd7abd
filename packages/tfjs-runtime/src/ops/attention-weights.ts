import { matMul, reshape, softmax, type Tensor, tanh } from '@tensorflow/tfjs-core';
import { getAddresses } from '../program/recorder.ts';
import { defineKernel } from './kernel.ts';

const AttentionWeights = defineKernel<'keys' | 'query'>({
  name: 'GoldAttentionWeights',
  record(recorder, { keys, query }) {
    const [rowCount, stepCount, width] = keys.shape;
    const weights = recorder.createOutput([rowCount, stepCount]);
    const activated = recorder.allocateScratch(rowCount * stepCount * width);
    const result = recorder.allocateScratch(rowCount * width);
    const addresses = getAddresses(recorder, { values: keys, keys, query, weights });
    recorder.emit({ kind: 'attend', ...addresses, activated, result, rowCount, stepCount, width });
    return [weights];
  },
  portable: ({ keys, query }) =>
    softmax(reshape(matMul(reshape(tanh(keys), [-1, query.size]), query), keys.shape.slice(0, 2))),
});

/** `softmax(tanh(keys) · query)` over time: the weights that `attend` uses. For inspection, so without a gradient. */
export function attentionWeights(keys: Tensor, query: Tensor): Tensor {
  return AttentionWeights({ keys, query }, {})[0];
}
