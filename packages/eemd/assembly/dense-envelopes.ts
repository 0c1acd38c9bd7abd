// Where extrema are a few samples apart, each envelope is evaluated in its own lane by forward differences, which need
// only additions.
import { computeLinearTerm, computeNextG, findLastRow, INVERSE_WIDTH, ROW_BYTES, startSplines } from './splines';
import { equations, heights, length, positions, ramp, secondEnvelope } from './workspace';

/** Writes two consecutive samples of each envelope: the first lanes to `left`, and the second lanes to `right`. */
function storeLanes(left: usize, right: usize, even: v128, odd: v128): void {
  v128.store(left, v128.shuffle<f64>(even, odd, 0, 2));
  v128.store(right, v128.shuffle<f64>(even, odd, 1, 3));
}

function subtractSum(signal: usize, out: usize, other: usize): void {
  for (let offset: usize = 0, end = (<usize>length) << 3; offset < end; offset += 32) {
    const low = f64x2.add(v128.load(out + offset), v128.load(other + offset));
    const high = f64x2.add(v128.load(out + offset, 16), v128.load(other + offset, 16));
    v128.store(out + offset, f64x2.sub(v128.load(signal + offset), low));
    v128.store(out + offset, f64x2.sub(v128.load(signal + offset, 16), high), 16);
  }
}

/** Evaluates at least `burst` samples of every interval. */
export function subtractDenseMean(signal: usize, out: usize, extremumCount: i32, burst: usize): void {
  // A load is cheaper than a vector constant, which V8 rebuilds at every use.
  const six = v128.load64_splat(ramp, 48);
  const other = secondEnvelope;
  const lastRow = findLastRow(extremumCount);
  let g = inline.always(startSplines());
  let position = positions;
  let height = heights;
  for (let row = equations; row <= lastRow; row += ROW_BYTES, position += 8, height += 16) {
    const nextG = inline.always(computeNextG(row, g));
    const cubic = f64x2.mul(f64x2.sub(nextG, g), v128.load(row, INVERSE_WIDTH));
    const quadratic = f64x2.add(f64x2.add(g, g), g);
    // The first, second and third differences of the cubic.
    let first = f64x2.add(inline.always(computeLinearTerm(row, g, nextG)), f64x2.add(quadratic, cubic));
    let second = f64x2.mul(g, six);
    const third = f64x2.mul(cubic, six);
    g = nextG;

    const leftStart = <usize>load<i32>(position);
    const rightStart = <usize>load<i32>(position, 4);
    const left = out + (leftStart << 3);
    const right = other + (rightStart << 3);
    let even = v128.load(height);
    let odd = f64x2.add(even, first);
    inline.always(storeLanes(left, right, even, odd));
    const width = max(<usize>load<i32>(position, 8) - leftStart, <usize>load<i32>(position, 12) - rightStart);
    const end = max(width, burst) << 3;
    let offset: usize = 16;
    do {
      second = f64x2.add(second, third);
      first = f64x2.add(first, second);
      even = f64x2.add(odd, first);
      second = f64x2.add(second, third);
      first = f64x2.add(first, second);
      odd = f64x2.add(even, first);
      inline.always(storeLanes(left + offset, right + offset, even, odd));
      offset += 16;
    } while (offset < end);
  }
  subtractSum(signal, out, other);
}
