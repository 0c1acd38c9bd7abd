// Between two neighbouring knots each envelope is one cubic, so their mean is one cubic too. Where knots are far apart,
// merging the two halves the work for each sample.
import { computeLinearTerm, computeNextG, findLastRow, INVERSE_WIDTH, ROW_BYTES, startSplines } from './splines';
import { equations, heights, positions, ramp } from './workspace';

/** The second lane of `earlier` and the first of `later`: the knots just before those of `later`. */
function shiftLanes(earlier: v128, later: v128): v128 {
  return v128.shuffle<f64>(earlier, later, 1, 2);
}

function subtractCubic(values: v128, t: v128, a: v128, b: v128, c: v128, d: v128): v128 {
  return f64x2.sub(values, f64x2.add(a, f64x2.mul(t, f64x2.add(b, f64x2.mul(t, f64x2.add(c, f64x2.mul(t, d)))))));
}

/**
 * Replaces the first 64 bytes of each row of `equations` with the mean's cubics that start at its knots, lowest
 * power first.
 */
function mergeEnvelopes(extremumCount: i32): void {
  const lastRow = findLastRow(extremumCount);
  let g = inline.always(startSplines());
  // Knot 0 has none before it, but starts no segment either, so these first values are never used.
  let a = f64x2.splat(0);
  let b = a;
  let c = a;
  let d = a;
  let position = positions;
  let height = heights;
  for (let row = equations; row <= lastRow; row += ROW_BYTES, position += 8, height += 16) {
    const nextG = inline.always(computeNextG(row, g));
    const ownA = v128.load(height);
    const ownB = inline.always(computeLinearTerm(row, g, nextG));
    const ownC = f64x2.add(f64x2.add(g, g), g);
    const ownD = f64x2.mul(f64x2.sub(nextG, g), v128.load(row, INVERSE_WIDTH));
    // The other envelope's cubic starts at the knot before, so its origin is moved by `shift` samples.
    const shift = f64x2.convert_low_i32x4_s(i32x4.sub(v128.load64_zero(position), v128.load64_zero(position - 4)));
    const otherD = shiftLanes(d, ownD);
    const step = f64x2.mul(otherD, shift);
    const c1 = f64x2.add(shiftLanes(c, ownC), step);
    const b1 = f64x2.add(shiftLanes(b, ownB), f64x2.mul(c1, shift));
    const c2 = f64x2.add(c1, step);
    v128.store(row, f64x2.add(f64x2.add(ownA, shiftLanes(a, ownA)), f64x2.mul(b1, shift)));
    v128.store(row, f64x2.add(f64x2.add(ownB, b1), f64x2.mul(c2, shift)), 16);
    v128.store(row, f64x2.add(f64x2.add(ownC, step), c2), 32);
    v128.store(row, f64x2.add(ownD, otherD), 48);
    g = nextG;
    a = ownA;
    b = ownB;
    c = ownC;
    d = ownD;
  }
}

/** A burst has 8 samples. */
export function subtractSparseMean(signal: usize, out: usize, extremumCount: i32): void {
  mergeEnvelopes(extremumCount);
  const times = ramp;
  let cubic = equations + 8;
  let stride = ROW_BYTES - 8;
  let offset: usize = 0;
  for (let knot = positions + 8, last = knot + ((<usize>extremumCount) << 2); knot <= last; knot += 4) {
    const end = (<usize>load<i32>(knot)) << 3;
    const a = v128.load64_splat(cubic);
    const b = v128.load64_splat(cubic, 16);
    const c = v128.load64_splat(cubic, 32);
    const d = v128.load64_splat(cubic, 48);
    let time = times;
    do {
      const from = signal + offset;
      const to = out + offset;
      v128.store(to, inline.always(subtractCubic(v128.load(from), v128.load(time), a, b, c, d)));
      v128.store(to, inline.always(subtractCubic(v128.load(from, 16), v128.load(time, 16), a, b, c, d)), 16);
      v128.store(to, inline.always(subtractCubic(v128.load(from, 32), v128.load(time, 32), a, b, c, d)), 32);
      v128.store(to, inline.always(subtractCubic(v128.load(from, 48), v128.load(time, 48), a, b, c, d)), 48);
      offset += 64;
      time += 64;
    } while (offset < end);
    offset = end;
    // The next knot's cubic is in the next lane, or in the first lane of the next row.
    cubic += stride;
    stride = ROW_BYTES - stride;
  }
}
