import { matMul, mul, reshape, softmax, sum, type Tensor, tanh } from '@tensorflow/tfjs-core';
import { getAddresses } from '../program/recorder.ts';
import { defineKernel } from './kernel.ts';

const Attend = defineKernel<'values' | 'keys' | 'query'>({
  name: 'GoldAttend',
  record(recorder, { values, keys, query }) {
    const [rowCount, stepCount, width] = values.shape;
    const activated = recorder.createOutput(keys.shape);
    const weights = recorder.createOutput([rowCount, stepCount]);
    const result = recorder.createOutput([rowCount, width]);
    const addresses = getAddresses(recorder, { values, keys, query, activated, weights, result });
    recorder.emit({ kind: 'attend', ...addresses, rowCount, stepCount, width });
    return [result, weights, activated];
  },
  portable({ values, keys, query }) {
    const [rowCount, stepCount, width] = values.shape;
    const scores = matMul(reshape(tanh(keys), [rowCount * stepCount, width]), query);
    return sum(mul(values, reshape(softmax(reshape(scores, [rowCount, stepCount])), [rowCount, stepCount, 1])), 1);
  },
  gradient: {
    inputs: ['values', 'query'],
    compute(dy, [values, query, result, weights, activated]) {
      const [dValues, dKeys, dQuery] = AttendGradient({ values, query, activated, weights, result, dResult: dy }, {});
      return { values: () => dValues, keys: () => dKeys, query: () => dQuery };
    },
  },
});

const AttendGradient = defineKernel<'values' | 'query' | 'activated' | 'weights' | 'result' | 'dResult'>({
  name: 'GoldAttendGradient',
  record(recorder, inputs) {
    const { values, query } = inputs;
    const [rowCount, stepCount, width] = values.shape;
    const [dValues, dKeys, dQuery] = [values, values, query].map(({ shape }) => recorder.createOutput(shape));
    const addresses = getAddresses(recorder, { ...inputs, dValues, dKeys, dQuery });
    recorder.emit({ kind: 'attendGradient', ...addresses, rowCount, stepCount, width });
    return [dValues, dKeys, dQuery];
  },
});

/** The sum over time of `values`, weighted by `softmax(tanh(keys) · query)`. Keys have the shape of the values. */
export function attend(values: Tensor, keys: Tensor, query: Tensor): Tensor {
  return Attend({ values, keys, query }, {})[0];
}
