// Subtracts the mean of the two envelopes. Both forms finish the splines in the loop that evaluates them, and write a
// burst of samples even past an interval's end: the next interval overwrites the excess, and that is cheaper than a
// mispredicted loop exit.
import { setInt } from '../../internal/assembly/arrays';
import { subtractDenseMean } from './dense-envelopes';
import { subtractSparseMean } from './sparse-envelopes';
import { eliminateSplines } from './splines';
import { length, positions } from './workspace';

/** out = signal - the mean of the envelopes through the knots. Overwrites the end knots. */
export function subtractMeanEnvelope(signal: usize, out: usize, extremumCount: i32): void {
  eliminateSplines(extremumCount + 4);
  for (let knot = extremumCount + 2; knot < extremumCount + 5; knot++) setInt(positions, knot, length);
  if (extremumCount * 2 > length) subtractDenseMean(signal, out, extremumCount, 4);
  else if (extremumCount * 4 > length) subtractDenseMean(signal, out, extremumCount, 10);
  else subtractSparseMean(signal, out, extremumCount);
}
