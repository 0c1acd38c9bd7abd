// One step of an LSTM for `rowCount` samples. A row of gates holds input, forget, candidate and output, as in Keras.
import { activate, differentiateSigmoid, differentiateTanh, SIGMOID, TANH } from './activation';
import { addProduct, flushTiny, load4, loadNext4, storePairUpTo, storeUpTo } from './vector';

/** Turns the gates' sums into `gates`, `cell` and `hidden`. `previous` is the previous cell state, or 0 at the start. */
export function lstmStep(
  sums: usize,
  sumsStride: usize,
  previous: usize,
  gates: usize,
  cell: usize,
  hidden: usize,
  rowCount: usize,
  units: usize,
): void {
  const width = units * 4;
  // The first step has nothing to forget, so it leaves that gate unwritten.
  activate(SIGMOID, sums, sumsStride, gates, width, rowCount, previous ? 2 * units : units);
  activate(TANH, sums + 2 * units, sumsStride, gates + 2 * units, width, rowCount, units);
  activate(SIGMOID, sums + 3 * units, sumsStride, gates + 3 * units, width, rowCount, units);
  for (let row: usize = 0; row < rowCount; row++) {
    for (let i: usize = 0; i < units; i += 8) {
      const gate = gates + row * width + i;
      const state = row * units + i;
      const low = f32x4.mul(load4(gate), load4(gate + 2 * units));
      const high = f32x4.mul(loadNext4(gate), loadNext4(gate + 2 * units));
      if (previous) {
        const cellLow = addProduct(low, load4(gate + units), load4(previous + state));
        const cellHigh = addProduct(high, loadNext4(gate + units), loadNext4(previous + state));
        inline.always(storePairUpTo(cell + state, cellLow, cellHigh, units - i));
      } else {
        inline.always(storePairUpTo(cell + state, low, high, units - i));
      }
    }
  }
  activate(TANH, cell, 0, hidden, 0, 1, rowCount * units);
  for (let row: usize = 0; row < rowCount; row++) {
    for (let i: usize = 0; i < units; i += 8) {
      const gate = gates + row * width + 3 * units + i;
      const state = hidden + row * units + i;
      const low = f32x4.mul(load4(gate), load4(state));
      const high = f32x4.mul(loadNext4(gate), loadNext4(state));
      inline.always(storePairUpTo(state, low, high, units - i));
    }
  }
}

/** Writes the gradient of the gates' sums, and carries `dCell` one step back in place. */
export function lstmStepGradient(
  dHidden: usize,
  dHiddenStride: usize,
  gates: usize,
  previous: usize,
  cell: usize,
  dCell: usize,
  dSums: usize,
  rowCount: usize,
  units: usize,
): void {
  // The slot of the output gate's gradient holds tanh(cell) until that is overwritten.
  activate(TANH, cell, units, dSums + 3 * units, units * 4, rowCount, units);
  for (let row: usize = 0; row < rowCount; row++) {
    const gate = row * 4 * units;
    for (let i: usize = 0; i < units; i += 4) {
      const offset = gate + i;
      const state = row * units + i;
      const remaining = units - i;
      const activated = load4(dSums + offset + 3 * units);
      const output = load4(gates + offset + 3 * units);
      const dh = load4(dHidden + row * dHiddenStride + i);
      const dc = addProduct(load4(dCell + state), f32x4.mul(dh, output), differentiateTanh(activated));
      const input = load4(gates + offset);
      const forget = previous ? load4(gates + offset + units) : f32x4.splat(0);
      const candidate = load4(gates + offset + 2 * units);
      const previousValue = previous ? load4(previous + state) : f32x4.splat(0);
      inline.always(
        storeUpTo(dSums + offset, f32x4.mul(f32x4.mul(dc, candidate), differentiateSigmoid(input)), remaining),
      );
      inline.always(
        storeUpTo(
          dSums + offset + units,
          f32x4.mul(f32x4.mul(dc, previousValue), differentiateSigmoid(forget)),
          remaining,
        ),
      );
      inline.always(
        storeUpTo(dSums + offset + 2 * units, f32x4.mul(f32x4.mul(dc, input), differentiateTanh(candidate)), remaining),
      );
      inline.always(
        storeUpTo(
          dSums + offset + 3 * units,
          f32x4.mul(f32x4.mul(dh, activated), differentiateSigmoid(output)),
          remaining,
        ),
      );
      inline.always(storeUpTo(dCell + state, flushTiny(f32x4.mul(dc, forget)), remaining));
    }
  }
}
