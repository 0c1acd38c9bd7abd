import { engine, type Tensor, Variable } from '@tensorflow/tfjs-core';
import type { Address, Factor, Product } from '../program/operations.ts';
import { getAddresses } from '../program/recorder.ts';
import { defineKernel } from './kernel.ts';
import { portableGru } from './portable-gru.ts';
import { allocateZeros, copyState, type ForwardRecurrence, orderSteps, type Recurrence } from './recurrence.ts';

const Gru = defineKernel<'sums' | 'weights', ForwardRecurrence>({
  name: 'GoldGru',
  record(recorder, inputs, { reverse, sequences, saveStates }) {
    const [stepCount, rowCount, width] = inputs.sums.shape;
    const units = width / 3;
    const size = rowCount * units;
    const { sums, weights } = getAddresses(recorder, inputs);
    const constant = inputs.weights instanceof Variable;
    const hidden = recorder.createOutput([stepCount, rowCount, units]);
    // For all steps: the two gates, then the candidate, then the reset gate times the previous state.
    const states = recorder.createOutput([4, saveStates ? stepCount : 1, rowCount, units]);
    const [span, stride] = saveStates ? [stepCount * size, size] : [size, 0];
    let previous = allocateZeros(recorder, size);
    for (const [index, step] of orderSteps(stepCount, reverse).entries()) {
      const gates = states.address + 2 * step * stride;
      const [candidate, resetState] = [2, 3].map((part) => states.address + part * span + step * stride);
      const next = hidden.address + step * size;
      // The first step's state is zero, so its products are their addends.
      const sumColumns = (a: Address, c: Address, firstColumn: number, n: number): Product => ({
        a,
        b: { address: weights + firstColumn, stride: width, constant },
        c,
        addend: sums + step * 3 * size + firstColumn,
        addendStride: width,
        m: rowCount,
        k: index > 0 ? units : 0,
        n,
      });
      const operands = { previous, gates, rowCount, units };
      recorder.emit({ kind: 'gruGates', product: sumColumns(previous, gates, 0, 2 * units), resetState, ...operands });
      const product = sumColumns(resetState, candidate, 2 * units, units);
      recorder.emit({ kind: 'gruState', product, candidate, hidden: next, ...operands });
      previous = next;
    }
    return sequences ? [hidden, states] : [copyState(recorder, previous, rowCount, units), hidden, states];
  },
  portable: ({ sums, weights }, recurrence) => portableGru(sums, weights, recurrence),
  gradient: {
    inputs: ['weights'],
    compute(dy, saved, recurrence) {
      const [hidden, states] = saved.slice(-2);
      const [dSums, dWeights] = GruGradient({ dy, weights: saved[0], hidden, states }, recurrence);
      return { sums: () => dSums, weights: () => dWeights };
    },
  },
});

const GruGradient = defineKernel<'dy' | 'weights' | 'hidden' | 'states', Recurrence>({
  name: 'GoldGruGradient',
  record(recorder, inputs, { reverse, sequences }) {
    const [stepCount, rowCount, units] = inputs.hidden.shape;
    const [size, span, width] = [rowCount * units, stepCount * rowCount * units, 3 * units];
    const { dy, weights, hidden, states } = getAddresses(recorder, inputs);
    const transposeColumns = (first: number): Factor => ({ address: weights + first, stride: width, transposed: true });
    const [dAllGates, dCandidates, dResetState] = [2 * span, span, size].map((each) => recorder.allocateScratch(each));
    const [zeros, dHidden] = [allocateZeros(recorder, size), allocateZeros(recorder, size)];
    const order = orderSteps(stepCount, reverse);
    const stateShape = { addendStride: units, m: rowCount, n: units };
    for (let index = stepCount - 1; index >= 0; index--) {
      const offset = order[index] * size;
      const [dGates, dCandidate] = [dAllGates + 2 * offset, dCandidates + offset];
      const previous = index > 0 ? hidden + order[index - 1] * size : zeros;
      const operands = { previous, gates: states + 2 * offset, dHidden, dGates, rowCount, units };
      if (sequences || index === stepCount - 1) {
        recorder.emit({ kind: 'add', a: dHidden, b: sequences ? dy + offset : dy, sum: dHidden, length: size });
      }
      recorder.emit({ kind: 'gruStateGradient', candidate: states + 2 * span + offset, dCandidate, ...operands });
      const terms = index > 0 ? { addend: 0, k: units } : { addend: zeros, k: 0 };
      const product = { a: dCandidate, b: transposeColumns(2 * units), c: dResetState, ...terms, ...stateShape };
      recorder.emit({ kind: 'gruGatesGradient', product, ...operands });
      if (index === 0) break;
      const b = transposeColumns(0);
      recorder.emit({ kind: 'multiply', a: dGates, b, c: dHidden, addend: dHidden, k: 2 * units, ...stateShape });
    }
    const dSums = recorder.createOutput([stepCount, rowCount, width]);
    const dWeights = recorder.createOutput(inputs.weights.shape);
    // Each step but the first pairs with the state before it.
    const [earlier, later] = reverse ? [size, 0] : [0, size];
    const parts = [
      { x: hidden + earlier, from: dAllGates, firstColumn: 0, n: 2 * units },
      { x: states + 3 * span + later, from: dCandidates, firstColumn: 2 * units, n: units },
    ];
    for (const { x, from, firstColumn, n } of parts) {
      const factors = { x, dy: from + (later * n) / units, sampleCount: (stepCount - 1) * rowCount, k: units, n };
      recorder.emit({
        kind: 'weightGradient',
        ...factors,
        dWeights: dWeights.address + firstColumn,
        dWeightsStride: width,
      });
      const target = { to: dSums.address + firstColumn, toStride: width };
      recorder.emit({ kind: 'copyRows', from, fromStride: n, ...target, rowCount: stepCount * rowCount, width: n });
    }
    return [dSums, dWeights];
  },
});

/** The recurrent part of a GRU. `sums` is the input's term of the gates and candidate, as `steps × rows × 3 units`. */
export function gru(sums: Tensor, weights: Tensor, recurrence: Recurrence): Tensor {
  return Gru({ sums, weights }, { ...recurrence, saveStates: engine().state.gradientDepth > 0 })[0];
}
