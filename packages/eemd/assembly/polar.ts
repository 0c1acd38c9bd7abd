import { floatAt, setFloat } from '../../internal/assembly/arrays';

/** The arctangent's series, highest power first. Within tan(π / 16) its eleven terms are exact to rounding error. */
const SERIES: usize = memory.data<f64>([
  1.0 / 21,
  -1.0 / 19,
  1.0 / 17,
  -1.0 / 15,
  1.0 / 13,
  -1.0 / 11,
  1.0 / 9,
  -1.0 / 7,
  0.2,
  -1.0 / 3,
  1,
]);
const TAN_EIGHTH_PI: f64 = Math.SQRT2 - 1;

/** The arctangent of a ratio from 0 to 1, as the nearest multiple of π / 8 plus that of a small remainder. */
function computeArctangent(ratio: v128): v128 {
  const isMiddle = f64x2.gt(ratio, f64x2.splat(0.198912367379658));
  const isHigh = f64x2.gt(ratio, f64x2.splat(0.6681786379192989));
  const one = v128.load64_splat(SERIES, 80);
  const tangent = v128.bitselect(one, v128.and(isMiddle, f64x2.splat(TAN_EIGHTH_PI)), isHigh);
  const rest = f64x2.div(f64x2.sub(ratio, tangent), f64x2.add(one, f64x2.mul(ratio, tangent)));
  const square = f64x2.mul(rest, rest);
  const fourth = f64x2.mul(square, square);
  // The even and the odd terms are summed apart, which halves the chain of dependent operations.
  let even = v128.load64_splat(SERIES);
  let odd = f64x2.splat(0);
  for (let term = SERIES + 8; term < SERIES + 88; term += 16) {
    odd = f64x2.add(f64x2.mul(odd, fourth), v128.load64_splat(term));
    even = f64x2.add(f64x2.mul(even, fourth), v128.load64_splat(term, 8));
  }
  const eighth = f64x2.splat(Math.PI / 8);
  const base = f64x2.add(v128.and(isMiddle, eighth), v128.and(isHigh, eighth));
  return f64x2.add(base, f64x2.mul(rest, f64x2.add(even, f64x2.mul(odd, square))));
}

/** Replaces the real parts with the amplitudes, and the imaginary parts with the unwrapped phases. Both are padded to an even length. */
export function convertToPolar(reals: usize, imaginaries: usize, length: i32): void {
  for (let offset: usize = 0, end = (<usize>length) << 3; offset < end; offset += 16) {
    const x = v128.load(reals + offset);
    const y = v128.load(imaginaries + offset);
    const larger = f64x2.pmax(f64x2.abs(x), f64x2.abs(y));
    const smaller = f64x2.pmin(f64x2.abs(x), f64x2.abs(y));
    // The ratio keeps its range where the squares would lose it. At the origin it is 0.
    const ratio = f64x2.pmax(f64x2.splat(0), f64x2.div(smaller, larger));
    let angle = inline.always(computeArctangent(ratio));
    angle = v128.bitselect(f64x2.sub(f64x2.splat(Math.PI / 2), angle), angle, f64x2.gt(f64x2.abs(y), f64x2.abs(x)));
    angle = v128.bitselect(f64x2.sub(f64x2.splat(Math.PI), angle), angle, f64x2.lt(x, f64x2.splat(0)));
    v128.store(reals + offset, f64x2.mul(larger, f64x2.sqrt(f64x2.add(f64x2.splat(1), f64x2.mul(ratio, ratio)))));
    v128.store(imaginaries + offset, v128.bitselect(f64x2.neg(angle), angle, f64x2.lt(y, f64x2.splat(0))));
  }
  let cycles: f64 = 0;
  let previous = floatAt(imaginaries, 0);
  for (let t = 1; t < length; t++) {
    const angle = floatAt(imaginaries, t);
    cycles += floor((previous - angle) * (0.5 / Math.PI) + 0.5);
    previous = angle;
    setFloat(imaginaries, t, angle + 2 * Math.PI * cycles);
  }
}
