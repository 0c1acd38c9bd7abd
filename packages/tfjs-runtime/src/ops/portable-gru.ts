import {
  add,
  matMul,
  mul,
  sigmoid,
  split,
  squeeze,
  stack,
  sub,
  type Tensor,
  tanh,
  tidy,
  unstack,
  zeros,
} from '@tensorflow/tfjs-core';
import type { Recurrence } from './recurrence.ts';

/** The recurrent part of a GRU in stock operations, with two matrix products a step. */
export function portableGru(sums: Tensor, weights: Tensor, { reverse, sequences }: Recurrence): Tensor {
  const [stepCount, rowCount] = sums.shape;
  const [units] = weights.shape;
  const [gateWeights, candidateWeights] = split(weights, [2 * units, units], 1);
  // The gradient of `unstack` throws on a single step.
  const splitSteps = (sequence: Tensor): Tensor[] => (stepCount > 1 ? unstack(sequence) : [squeeze(sequence, [0])]);
  const [gateSums, candidateSums] = split(sums, [2 * units, units], 2).map(splitSteps);
  const states: Tensor[] = [];
  let state: Tensor = zeros([rowCount, units]);
  for (let index = 0; index < stepCount; index++) {
    const step = reverse ? stepCount - 1 - index : index;
    state = tidy(() => {
      const [update, reset] = split(sigmoid(add(gateSums[step], matMul(state, gateWeights))), 2, 1);
      const candidate = tanh(add(candidateSums[step], matMul(mul(reset, state), candidateWeights)));
      return add(candidate, mul(update, sub(state, candidate)));
    });
    states[step] = state;
  }
  return sequences ? stack(states) : state;
}
