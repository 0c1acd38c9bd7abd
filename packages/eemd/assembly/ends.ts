// An envelope is known only between its first and last extremum. The end rule adds one knot to it at each end.
import { floatAt, intAt, setFloat, setInt } from '../../internal/assembly/arrays';
import { heights, length, positions, ramp } from './workspace';

// In the order of `END_RULES` in `src/settings.ts`.
const LINEAR: i32 = 0;
const MIRROR: i32 = 2;

/** The height at `edge` of the envelope whose outermost knots are `near` and `far`. */
function extrapolate(signal: usize, edge: i32, near: i32, far: i32, isLinear: bool): f64 {
  const nearPosition = intAt(positions, near);
  const nearHeight = floatAt(signal, nearPosition);
  if (!isLinear) return nearHeight;
  const farPosition = intAt(positions, far);
  const slope = (nearHeight - floatAt(signal, farPosition)) / <f64>(nearPosition - farPosition);
  return nearHeight + slope * <f64>(edge - nearPosition);
}

/** Sets `knot` from the next two knots of its envelope, which lie `inward` and twice that away in the list. */
function extendEnvelope(signal: usize, guide: usize, knot: i32, inward: i32, extremumCount: i32, rule: i32): void {
  const edge = inward > 0 ? 0 : length - 1;
  const near = knot + inward;
  const far = near + inward;
  const isLinear = rule === LINEAR && far >= 2 && far < extremumCount + 2;
  const nearPosition = intAt(positions, near);
  const height = inline.always(extrapolate(signal, edge, near, far, isLinear));
  const guideHeight = guide === signal ? height : extrapolate(guide, edge, near, far, isLinear);
  const side = floatAt(guide, nearPosition) - floatAt(guide, intAt(positions, near > 2 ? near - 1 : 3));
  // An envelope must enclose the guide, so an end sample that lies outside it becomes the knot.
  const outside = (floatAt(guide, edge) - guideHeight) * side > 0;
  setFloat(heights, knot, 0.5 * select(floatAt(signal, edge), height, outside));
  setInt(positions, knot, rule === MIRROR && !outside ? 2 * edge - nearPosition : edge);
}

/**
 * Completes the list of knots with the heights of `signal`, given the positions of at least two extrema of `guide`. That
 * is the signal itself, or in multivariate sifting a projection of all channels.
 */
export function completeKnots(signal: usize, guide: usize, extremumCount: i32, rule: i32): void {
  // The ends come first, so that their divisions and narrow stores finish during the loop.
  inline.always(extendEnvelope(signal, guide, 0, 2, extremumCount, rule));
  inline.always(extendEnvelope(signal, guide, 1, 2, extremumCount, rule));
  inline.always(extendEnvelope(signal, guide, extremumCount + 2, -2, extremumCount, rule));
  inline.always(extendEnvelope(signal, guide, extremumCount + 3, -2, extremumCount, rule));
  setFloat(heights, extremumCount + 1, 0.5 * floatAt(signal, intAt(positions, extremumCount + 1)));
  // An odd count leaves one lane a knot short. This filler is solved for but has no effect.
  setInt(positions, extremumCount + 4, 2 * length);
  setFloat(heights, extremumCount + 4, 0);

  const half = f64x2.div(v128.load64_splat(ramp, 8), v128.load64_splat(ramp, 16));
  let height = heights + 16;
  for (let knot = positions + 8, end = knot + ((<usize>(extremumCount >> 1)) << 3); knot < end; knot += 8) {
    const first = v128.load64_zero(signal + ((<usize>load<i32>(knot)) << 3));
    v128.store(height, f64x2.mul(half, v128.load64_lane(signal + ((<usize>load<i32>(knot, 4)) << 3), first, 1)));
    height += 16;
  }
}
