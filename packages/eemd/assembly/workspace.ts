// The scratch memory of one job. Arrays are unchecked addresses; every array of samples has padding at its end,
// so that loops may run past the last sample and need no tail.
import { newFloats, newInts, setFloat } from '../../internal/assembly/arrays';

/** The number of samples in every signal of this job. */
export let length: i32 = 0;
/** The numbers 0, 1, 2, ...: a load is cheaper than a vector constant. */
export let ramp: usize = 0;
/** Two signals that sifting alternates between. */
export let front: usize = 0;
export let back: usize = 0;
/** The samples of the second lane's envelope. A burst as wide as the first lane's interval may run a length past its end. */
export let secondEnvelope: usize = 0;

// The knots of both envelopes in one list, where they alternate: two made by the end rule, the extrema, and two more
// by the end rule. Knots j and j + 1 fill the two lanes of a vector, so both splines are solved at once.
/** Each knot's sample index, as i32. */
export let positions: usize = 0;
/** Half of each knot's value, so that the two envelopes add up to their mean. */
export let heights: usize = 0;
/** The eliminated spline equations, 80 bytes for each pair of knots; see `splines.ts`. */
export let equations: usize = 0;

const PADDING: i32 = 32;

export function allocateSignal(): usize {
  const bytes = (<usize>(length + PADDING)) << 3;
  const signal = heap.alloc(bytes);
  memory.fill(signal, 0, bytes);
  return signal;
}

/** Frees the last job's memory, and allocates signals of `samples` values. */
export function initializeWorkspace(samples: i32): void {
  heap.reset();
  length = samples;
  ramp = allocateSignal();
  for (let i = 0; i < samples + PADDING; i++) setFloat(ramp, i, <f64>i);
  front = allocateSignal();
  secondEnvelope = newFloats(2 * samples + PADDING);
  back = allocateSignal();
  positions = newInts(samples + PADDING);
  heights = allocateSignal();
  equations = heap.alloc(<usize>(samples + PADDING) * 40);
}
