// What a product does with each of its elements. A body sees `row`, `column` and `sum`, which includes the addend.
import type { Kernel } from './kernel.ts';

export interface Epilogue extends Kernel {
  /** The columns are four gates of `n / 4` units each. `column` is then the unit, and `sum` a vector of its gates. */
  hasFourGates?: boolean;
}

export const EPILOGUES = {
  store: {
    reads: [],
    writes: ['c'],
    sizes: ['cStride', 'relu'],
    body: 'store(c + row * cStride + column, select(sum, 0.0, relu != 0 && sum < 0));',
  },
  lstmStep: {
    hasFourGates: true,
    reads: ['previous'],
    writes: ['gates', 'cell', 'hidden'],
    sizes: ['units'],
    body: `let state = row * units + column;
      let activated = vec4f(sigmoid(sum.x), sigmoid(sum.y), accurateTanh(sum.z), sigmoid(sum.w));
      var newCell = activated.x * activated.z;
      if (previous != 0) { newCell += activated.y * load(previous + state); }
      for (var gate = 0u; gate < 4; gate++) { store(gates + row * n + gate * units + column, activated[gate]); }
      store(cell + state, newCell);
      store(hidden + state, activated.w * accurateTanh(newCell));`,
  },
  lstmStepGradient: {
    reads: ['gates', 'previous', 'cell', 'dCell'],
    writes: ['dCell', 'dSums'],
    sizes: [],
    body: `let state = row * n + column;
      let gate = vec4u(state + 3 * row * n) + LANES * n;
      let activated = load4(gates + gate);
      let cellOutput = accurateTanh(load(cell + state));
      let dNewCell = load(dCell + state) + sum * activated.w * differentiateTanh(cellOutput);
      var previousCell = 0.0;
      if (previous != 0) { previousCell = load(previous + state); }
      store(dSums + gate.x, dNewCell * activated.z * differentiateSigmoid(activated.x));
      store(dSums + gate.y, dNewCell * previousCell * differentiateSigmoid(activated.y));
      store(dSums + gate.z, dNewCell * activated.x * differentiateTanh(activated.z));
      store(dSums + gate.w, sum * cellOutput * differentiateSigmoid(activated.w));
      store(dCell + state, dNewCell * activated.y);`,
  },
  gruGates: {
    reads: ['previous'],
    writes: ['gates', 'resetState'],
    sizes: ['units'],
    body: `let gate = sigmoid(sum);
      let state = row * units + column - units;
      if (column >= units) { store(resetState + state, gate * load(previous + state)); }
      store(gates + row * n + column, gate);`,
  },
  gruState: {
    reads: ['previous', 'gates'],
    writes: ['candidate', 'hidden'],
    sizes: [],
    body: `let state = row * n + column;
      let candidateValue = accurateTanh(sum);
      store(hidden + state, candidateValue + load(gates + state + row * n) * (load(previous + state) - candidateValue));
      store(candidate + state, candidateValue);`,
  },
  gruGatesGradient: {
    reads: ['previous', 'gates', 'dHidden'],
    writes: ['dHidden', 'dGates'],
    sizes: [],
    body: `let state = row * n + column;
      let gate = state + (row + 1) * n;
      let reset = load(gates + gate);
      let dReset = sum * load(previous + state) * differentiateSigmoid(reset);
      store(dHidden + state, load(dHidden + state) + sum * reset);
      store(dGates + gate, dReset);`,
  },
} satisfies Record<string, Epilogue>;
