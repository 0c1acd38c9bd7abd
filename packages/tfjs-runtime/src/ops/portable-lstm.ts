import {
  add,
  concat,
  customGrad,
  type GradSaveFunc,
  matMul,
  mul,
  reshape,
  sigmoid,
  slice,
  split,
  square,
  stack,
  sub,
  type Tensor,
  tanh,
  tidy,
  unstack,
  zerosLike,
} from '@tensorflow/tfjs-core';
import type { ForwardRecurrence, Recurrence } from './recurrence.ts';

/** One step's gates after activation (input, forget, candidate, output), its cell, and its hidden state. */
type State = Tensor[];

const [CELL, HIDDEN] = [4, 5];

function computeStep(inputSums: Tensor, weights: Tensor, previousState: State | undefined): State {
  const sums = previousState ? add(inputSums, matMul(previousState[HIDDEN], weights)) : inputSums;
  const [input, forget, candidate, output] = split(sums, 4, 1).map((part, i) => (i === 2 ? tanh(part) : sigmoid(part)));
  const cell = previousState ? add(mul(input, candidate), mul(forget, previousState[CELL])) : mul(input, candidate);
  return [input, forget, candidate, output, cell, mul(output, tanh(cell))];
}

/** The steps of a sequence in the order in which they are computed, or the other way round. */
function reverseIf<T>(steps: T[], reverse: boolean): T[] {
  return reverse ? steps.toReversed() : steps;
}

/** At each step, the value of the step computed before it, or zeros. */
function shiftSteps(sequence: Tensor, reverse: boolean): Tensor {
  const [stepCount] = sequence.shape;
  const zeros = zerosLike(slice(sequence, 0, 1));
  return stepCount === 1 ? zeros : concat(reverseIf([zeros, slice(sequence, +reverse, stepCount - 1)], reverse));
}

/** Whatever does not depend on a later step is computed for the whole sequence at once, the weights' gradient too. */
function computeGradients(dy: Tensor, [weights, ...states]: Tensor[], { reverse, sequences }: Recurrence): Tensor[] {
  const [input, forget, candidate, output, cell, hidden] = states;
  const [stepCount, rowCount, units] = hidden.shape;
  const activated = tanh(cell);
  const getDerivative = (gate: Tensor): Tensor => sub(gate, square(gate));
  const factors = [
    mul(candidate, getDerivative(input)),
    mul(shiftSteps(cell, reverse), getDerivative(forget)),
    mul(input, sub(1, square(candidate))),
    mul(activated, getDerivative(output)),
  ];
  const unstackBackwards = (sequence: Tensor): Tensor[] => reverseIf(unstack(sequence), !reverse);
  const [toSums, toCell, forgetGates] = [concat(factors, 2), mul(output, sub(1, square(activated))), forget].map(
    unstackBackwards,
  );
  const direct = sequences ? unstackBackwards(dy) : [dy];
  const dSteps: Tensor[] = [];
  let dCell: Tensor | undefined;
  for (let i = 0; i < stepCount; i++) {
    [dSteps[i], dCell] = tidy(() => {
      let dHidden = i === 0 ? direct[0] : matMul(dSteps[i - 1], weights, false, true);
      if (i > 0 && sequences) dHidden = add(dHidden, direct[i]);
      const dOwnCell = mul(dHidden, toCell[i]);
      const total = dCell ? add(dOwnCell, mul(dCell, forgetGates[i - 1])) : dOwnCell;
      return [mul(concat([total, total, total, dHidden], 1), toSums[i]), total];
    });
  }
  const dSums = stack(reverseIf(dSteps, !reverse));
  const previousState = reshape(shiftSteps(hidden, reverse), [stepCount * rowCount, units]);
  return [dSums, matMul(previousState, reshape(dSums, [stepCount * rowCount, 4 * units]), true)];
}

/** The recurrent part of an LSTM in stock operations, with one matrix product a step in each direction. */
export function portableLstm(sums: Tensor, weights: Tensor, options: ForwardRecurrence): Tensor {
  const { reverse, sequences, saveStates } = options;
  return customGrad((...args) => {
    const states: State[] = [];
    for (const step of reverseIf(unstack(sums), reverse))
      states.push(tidy(() => computeStep(step, weights, states.at(-1))));
    const stackSteps = (part: number): Tensor => stack(reverseIf(states, reverse).map((state) => state[part]));
    const allStates = saveStates ? states[0].map((_, part) => stackSteps(part)) : [];
    (args.at(-1) as GradSaveFunc)([weights, ...allStates]);
    return {
      value: sequences ? (allStates[HIDDEN] ?? stackSteps(HIDDEN)) : states[states.length - 1][HIDDEN],
      gradFunc: (dy: Tensor, saved: Tensor[]) => tidy(() => computeGradients(dy, saved, options)),
    };
  })(sums, weights);
}
