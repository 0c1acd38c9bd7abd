// Natural cubic splines through the upper and the lower knots, one in each lane. With g a sixth of the second
// derivative, elimination runs from the last knot to the first, so that substitution can run in the order of the samples.
import { floatAt, intAt, setFloat, setInt } from '../../internal/assembly/arrays';
import { equations, heights, positions, ramp } from './workspace';

// Row r of `equations` describes the intervals that start at knots 2r and 2r + 1. These are its byte offsets.
/** At the interval's end, g = constant - factor × (g at its start). */
const CONSTANT: usize = 0;
const FACTOR: usize = 16;
const SLOPE: usize = 32;
const WIDTH: usize = 48;
export const INVERSE_WIDTH: usize = 64;
export const ROW_BYTES: usize = 80;

/** 2^-500. As a first minor it makes the first pivot infinite, and so g zero, without a branch. */
const TINY_MINOR: f64 = reinterpret<f64>((<u64>(1023 - 500)) << 52);

/** A minor grows by at most 2^25 a row, so both are scaled by a power of two after this many rows, before they overflow. */
const RESCALE_ROWS: usize = 32;

function loadPositions(address: usize): v128 {
  return f64x2.convert_low_i32x4_s(v128.load64_zero(address));
}

/** The elimination half of the Thomas algorithm, for `knotCount` knots. Fills `equations`. */
export function eliminateSplines(knotCount: i32): void {
  const lastRow = <usize>((knotCount - 1) >> 1);
  // A load is cheaper than a vector constant, which V8 rebuilds at every use.
  const one = v128.load64_splat(ramp, 8);
  const first = equations;
  let row = first + (lastRow - 1) * ROW_BYTES;
  let position = positions + ((lastRow - 1) << 3);
  let height = heights + ((lastRow - 1) << 4);
  let x = loadPositions(position);
  let y = v128.load(height);
  let width = f64x2.sub(loadPositions(position + 8), x);
  let inverse = f64x2.div(one, width);
  let slope = f64x2.mul(f64x2.sub(v128.load(height, 16), y), inverse);
  let constant = f64x2.splat(0);
  // With an odd count, the second lane ends one row early.
  let minor = f64x2.replace_lane(one, 1, select<f64>(TINY_MINOR, 1, knotCount & 1));
  let lastMinor = f64x2.replace_lane(constant, 1, <f64>-(knotCount & 1));
  v128.store(row, constant, CONSTANT);
  v128.store(row, constant, FACTOR);
  v128.store(row, slope, SLOPE);
  v128.store(row, width, WIDTH);
  v128.store(row, inverse, INVERSE_WIDTH);
  while (row > first) {
    // A pivot is the ratio of two leading minors, whose recurrence does not wait for a division.
    const blockEnd = row - min(row - first, RESCALE_ROWS * ROW_BYTES);
    do {
      row -= ROW_BYTES;
      position -= 8;
      height -= 16;
      const nextX = loadPositions(position);
      const nextY = v128.load(height);
      const nextWidth = f64x2.sub(x, nextX);
      const span = f64x2.add(width, nextWidth);
      const nextMinor = f64x2.sub(
        f64x2.mul(f64x2.add(span, span), minor),
        f64x2.mul(f64x2.mul(width, width), lastMinor),
      );
      const pivotInverse = f64x2.div(minor, nextMinor);
      lastMinor = minor;
      minor = nextMinor;
      inverse = f64x2.div(one, nextWidth);
      const nextSlope = f64x2.mul(f64x2.sub(y, nextY), inverse);
      constant = f64x2.sub(
        f64x2.mul(f64x2.sub(slope, nextSlope), pivotInverse),
        f64x2.mul(f64x2.mul(width, pivotInverse), constant),
      );
      v128.store(row, constant, CONSTANT);
      v128.store(row, f64x2.mul(nextWidth, pivotInverse), FACTOR);
      v128.store(row, nextSlope, SLOPE);
      v128.store(row, nextWidth, WIDTH);
      v128.store(row, inverse, INVERSE_WIDTH);
      x = nextX;
      y = nextY;
      width = nextWidth;
      slope = nextSlope;
    } while (row > blockEnd);
    const rescale = v128.andnot(f64x2.splat(Infinity), minor);
    lastMinor = f64x2.mul(lastMinor, rescale);
    minor = f64x2.mul(minor, rescale);
  }
}

/** Moves a first knot that an end rule put before the signal along its spline to sample 0. Returns g there. */
function moveKnotToZero(lane: i32): f64 {
  const shift = <f64>-intAt(positions, lane);
  if (shift === 0) return 0;
  const row = equations + ((<usize>lane) << 3);
  const endG = load<f64>(row, CONSTANT);
  const width = load<f64>(row, WIDTH);
  const g = (endG * shift) / width;
  const height = floatAt(heights, lane) + shift * (load<f64>(row, SLOPE) - width * endG + g * shift);
  store<f64>(row, 0, FACTOR);
  store<f64>(row, (floatAt(heights, lane + 2) - height) / (width - shift), SLOPE);
  store<f64>(row, width - shift, WIDTH);
  store<f64>(row, 1 / (width - shift), INVERSE_WIDTH);
  setFloat(heights, lane, height);
  setInt(positions, lane, 0);
  return g;
}

/** Makes both splines start at sample 0, and returns g there. */
export function startSplines(): v128 {
  return f64x2.replace_lane(f64x2.splat(moveKnotToZero(0)), 1, moveKnotToZero(1));
}

/** The row of the last interval that holds samples. */
export function findLastRow(extremumCount: i32): usize {
  return equations + <usize>((extremumCount + 1) >> 1) * ROW_BYTES;
}

/** One step of the substitution: g at the end of a row's intervals, from g at their start. */
export function computeNextG(row: usize, g: v128): v128 {
  return f64x2.sub(v128.load(row, CONSTANT), f64x2.mul(v128.load(row, FACTOR), g));
}

/** The b of a row's cubics a + bt + ct² + dt³, in which a is the height, c is 3g, and d is the slope of g. */
export function computeLinearTerm(row: usize, g: v128, nextG: v128): v128 {
  return f64x2.sub(v128.load(row, SLOPE), f64x2.mul(v128.load(row, WIDTH), f64x2.add(f64x2.add(g, g), nextG)));
}
