// One step of a GRU for `rowCount` samples. A row of gates holds update, then reset. `previous` is the previous state.
import { activate, differentiateSigmoid, differentiateTanh, SIGMOID, TANH } from './activation';
import { addProduct, flushTiny, load4, storeUpTo } from './vector';

/** Turns the gates' sums, `stride` apart, into `gates`, and into `resetState`: the reset gate times `previous`. */
export function gruGates(
  sums: usize,
  stride: usize,
  previous: usize,
  gates: usize,
  resetState: usize,
  rowCount: usize,
  units: usize,
): void {
  activate(SIGMOID, sums, stride, gates, 2 * units, rowCount, 2 * units);
  for (let row: usize = 0; row < rowCount; row++) {
    for (let i: usize = 0; i < units; i += 4) {
      const offset = row * units + i;
      const reset = load4(gates + offset + (row + 1) * units);
      inline.always(storeUpTo(resetState + offset, f32x4.mul(reset, load4(previous + offset)), units - i));
    }
  }
}

/** Turns the candidate's sums, `stride` apart, into `candidate` and the new state, `hidden`. */
export function gruState(
  sums: usize,
  stride: usize,
  previous: usize,
  gates: usize,
  candidate: usize,
  hidden: usize,
  rowCount: usize,
  units: usize,
): void {
  activate(TANH, sums, stride, candidate, units, rowCount, units);
  for (let row: usize = 0; row < rowCount; row++) {
    for (let i: usize = 0; i < units; i += 4) {
      const offset = row * units + i;
      const candidateValue = load4(candidate + offset);
      const state = addProduct(
        candidateValue,
        load4(gates + offset + row * units),
        f32x4.sub(load4(previous + offset), candidateValue),
      );
      inline.always(storeUpTo(hidden + offset, state, units - i));
    }
  }
}

/** Writes the gradients of the update gate's and the candidate's sums, and multiplies `dHidden` by the update gate. */
export function gruStateGradient(
  previous: usize,
  gates: usize,
  candidate: usize,
  dHidden: usize,
  dGates: usize,
  dCandidate: usize,
  rowCount: usize,
  units: usize,
): void {
  for (let row: usize = 0; row < rowCount; row++) {
    for (let i: usize = 0; i < units; i += 4) {
      const offset = row * units + i;
      const update = load4(gates + offset + row * units);
      const candidateValue = load4(candidate + offset);
      const dh = flushTiny(load4(dHidden + offset));
      const carried = f32x4.mul(dh, update);
      const dUpdate = f32x4.mul(dh, f32x4.sub(load4(previous + offset), candidateValue));
      inline.always(
        storeUpTo(dGates + offset + row * units, f32x4.mul(dUpdate, differentiateSigmoid(update)), units - i),
      );
      inline.always(
        storeUpTo(dCandidate + offset, f32x4.mul(f32x4.sub(dh, carried), differentiateTanh(candidateValue)), units - i),
      );
      inline.always(storeUpTo(dHidden + offset, carried, units - i));
    }
  }
}

/** Writes the gradient of the reset gate's sums, and adds `dResetState` times that gate to `dHidden`. */
export function gruGatesGradient(
  dResetState: usize,
  stride: usize,
  previous: usize,
  gates: usize,
  dHidden: usize,
  dGates: usize,
  rowCount: usize,
  units: usize,
): void {
  for (let row: usize = 0; row < rowCount; row++) {
    for (let i: usize = 0; i < units; i += 4) {
      const offset = row * units + i;
      const gate = offset + (row + 1) * units;
      const reset = load4(gates + gate);
      const gradient = load4(dResetState + row * stride + i);
      const dReset = f32x4.mul(f32x4.mul(gradient, load4(previous + offset)), differentiateSigmoid(reset));
      inline.always(storeUpTo(dGates + gate, dReset, units - i));
      inline.always(storeUpTo(dHidden + offset, addProduct(load4(dHidden + offset), gradient, reset), units - i));
    }
  }
}
