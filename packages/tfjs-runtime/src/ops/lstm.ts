import { engine, type Tensor, Variable } from '@tensorflow/tfjs-core';
import { getAddresses } from '../program/recorder.ts';
import { defineKernel } from './kernel.ts';
import { portableLstm } from './portable-lstm.ts';
import { allocateZeros, copyState, type ForwardRecurrence, orderSteps, type Recurrence } from './recurrence.ts';

const Lstm = defineKernel<'sums' | 'weights', ForwardRecurrence>({
  name: 'GoldLstm',
  record(recorder, { sums, weights }, { reverse, sequences, saveStates }) {
    const [stepCount, rowCount, width] = sums.shape;
    const units = width / 4;
    const size = rowCount * units;
    const b = { address: recorder.getAddress(weights), stride: width, constant: weights instanceof Variable };
    const hidden = recorder.createOutput([stepCount, rowCount, units]);
    const gates = recorder.createOutput([saveStates ? stepCount : 1, rowCount, width]);
    const cells = recorder.createOutput([saveStates ? stepCount : 1, rowCount, units]);
    const stride = saveStates ? size : 0;
    let previous = { cell: 0, hidden: 0 };
    for (const step of orderSteps(stepCount, reverse)) {
      const state = { cell: cells.address + step * stride, hidden: hidden.address + step * size };
      const c = gates.address + step * 4 * stride;
      const addend = recorder.getAddress(sums) + step * 4 * size;
      const k = previous.hidden ? units : 0;
      const product = { a: previous.hidden, b, c, addend, addendStride: width, m: rowCount, k, n: width };
      recorder.emit({ kind: 'lstmStep', product, previous: previous.cell, gates: c, ...state, rowCount, units });
      previous = state;
    }
    return sequences
      ? [hidden, gates, cells]
      : [copyState(recorder, previous.hidden, rowCount, units), hidden, gates, cells];
  },
  portable: ({ sums, weights }, recurrence) => portableLstm(sums, weights, recurrence),
  gradient: {
    inputs: ['weights'],
    compute(dy, [weights, ...outputs], recurrence) {
      const [hidden, gates, cells] = outputs.slice(-3);
      const [dSums, dWeights] = LstmGradient({ dy, weights, hidden, gates, cells }, recurrence);
      return { sums: () => dSums, weights: () => dWeights };
    },
  },
});

const LstmGradient = defineKernel<'dy' | 'weights' | 'hidden' | 'gates' | 'cells', Recurrence>({
  name: 'GoldLstmGradient',
  record(recorder, inputs, { reverse, sequences }) {
    const [stepCount, rowCount, units] = inputs.hidden.shape;
    const [size, width] = [rowCount * units, 4 * units];
    const { dy, weights, hidden, gates, cells } = getAddresses(recorder, inputs);
    const dSums = recorder.createOutput([stepCount, rowCount, width]);
    const b = { address: weights, stride: width, transposed: true };
    const [dHidden, dCell] = [recorder.allocateScratch(size), allocateZeros(recorder, size)];
    const order = orderSteps(stepCount, reverse);
    let dNextSums = 0;
    for (let index = stepCount - 1; index >= 0; index--) {
      const step = order[index];
      const addend = sequences ? dy + step * size : dNextSums ? 0 : dy;
      const k = dNextSums ? width : 0;
      const dStepSums = dSums.address + step * 4 * size;
      recorder.emit({
        kind: 'lstmStepGradient',
        product: { a: dNextSums, b, c: dHidden, addend, addendStride: units, m: rowCount, k, n: units },
        gates: gates + step * 4 * size,
        previous: index > 0 ? cells + order[index - 1] * size : 0,
        cell: cells + step * size,
        dCell,
        dSums: dStepSums,
        rowCount,
        units,
      });
      dNextSums = dStepSums;
    }
    // Each step but the first pairs with the state before it.
    const dWeights = recorder.createOutput(inputs.weights.shape);
    recorder.emit({
      kind: 'weightGradient',
      x: hidden + (reverse ? size : 0),
      dy: dSums.address + (reverse ? 0 : 4 * size),
      dWeights: dWeights.address,
      dWeightsStride: width,
      sampleCount: (stepCount - 1) * rowCount,
      k: units,
      n: width,
    });
    return [dSums, dWeights];
  },
});

/** The recurrent part of an LSTM. `sums` is the input's term of the gates, as `steps × rows × 4 units`. */
export function lstm(sums: Tensor, weights: Tensor, recurrence: Recurrence): Tensor {
  return Lstm({ sums, weights }, { ...recurrence, saveStates: engine().state.gradientDepth > 0 })[0];
}
