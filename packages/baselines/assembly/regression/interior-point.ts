// The element-wise steps of `src/regression/interior-point.ts`. `state` holds three vectors of `rowCount` values: the
// dual values, and the parts of the residuals above and below the line. `steps` holds their directions in that order.
import { addLanes } from './table';

/** Writes each row's weight, its entry of the right-hand side, and the first term of its dual direction. */
export function computeWeights(
  state: usize,
  steps: usize,
  rowCount: i32,
  level: f64,
  barrier: f64,
  weights: usize,
  rightSide: usize,
): void {
  const stride = (<usize>rowCount) << 3;
  const one = f64x2.splat(1);
  const barriers = f64x2.splat(barrier);
  const startDual = f64x2.splat(1 - level);
  for (let offset: usize = 0; offset < stride; offset += 16) {
    const dual = v128.load(state + offset);
    const above = v128.load(state + stride + offset);
    const below = v128.load(state + 2 * stride + offset);
    const dualInverse = f64x2.div(one, dual);
    const restInverse = f64x2.div(one, f64x2.sub(one, dual));
    const weight = f64x2.div(one, f64x2.add(f64x2.mul(below, dualInverse), f64x2.mul(above, restInverse)));
    const target = f64x2.add(f64x2.sub(above, below), f64x2.mul(barriers, f64x2.sub(dualInverse, restInverse)));
    v128.store(weights + offset, weight);
    v128.store(steps + offset, target);
    v128.store(rightSide + offset, f64x2.add(f64x2.mul(weight, target), f64x2.sub(dual, startDual)));
  }
}

/** Completes `steps`. Returns the largest ratio of a direction to its distance from the boundary. */
export function computeDirections(state: usize, steps: usize, rowCount: i32, barrier: f64, weights: usize): f64 {
  const stride = (<usize>rowCount) << 3;
  const one = f64x2.splat(1);
  const barriers = f64x2.splat(barrier);
  let lowest = f64x2.splat(0);
  for (let offset: usize = 0; offset < stride; offset += 16) {
    const dual = v128.load(state + offset);
    const above = v128.load(state + stride + offset);
    const below = v128.load(state + 2 * stride + offset);
    const dualInverse = f64x2.div(one, dual);
    const restInverse = f64x2.div(one, f64x2.sub(one, dual));
    const dualStep = f64x2.mul(v128.load(steps + offset), v128.load(weights + offset));
    const aboveStep = f64x2.sub(f64x2.mul(f64x2.add(barriers, f64x2.mul(above, dualStep)), restInverse), above);
    const belowStep = f64x2.sub(f64x2.mul(f64x2.sub(barriers, f64x2.mul(below, dualStep)), dualInverse), below);
    v128.store(steps + offset, dualStep);
    v128.store(steps + stride + offset, aboveStep);
    v128.store(steps + 2 * stride + offset, belowStep);
    const dualRatio = f64x2.pmin(f64x2.mul(dualStep, dualInverse), f64x2.neg(f64x2.mul(dualStep, restInverse)));
    const primalRatio = f64x2.pmin(f64x2.div(aboveStep, above), f64x2.div(belowStep, below));
    lowest = f64x2.pmin(lowest, f64x2.pmin(dualRatio, primalRatio));
  }
  return -min(f64x2.extract_lane(lowest, 0), f64x2.extract_lane(lowest, 1));
}

/** state += length × steps. Returns the duality gap. */
export function takeStep(state: usize, steps: usize, rowCount: i32, length: f64): f64 {
  const stride = (<usize>rowCount) << 3;
  const lengths = f64x2.splat(length);
  for (let offset: usize = 0; offset < 3 * stride; offset += 16)
    v128.store(state + offset, f64x2.add(v128.load(state + offset), f64x2.mul(lengths, v128.load(steps + offset))));
  const one = f64x2.splat(1);
  let gap = f64x2.splat(0);
  for (let address = state; address < state + stride; address += 16) {
    const dual = v128.load(address);
    const aboveGap = f64x2.mul(f64x2.sub(one, dual), v128.load(address + stride));
    gap = f64x2.add(gap, f64x2.add(aboveGap, f64x2.mul(dual, v128.load(address + 2 * stride))));
  }
  return addLanes(gap);
}

/** The slope of the pinball loss at each residual, with its jump spread linearly over `-bandwidth..bandwidth`. */
export function computeSmoothedSlopes(residuals: usize, rowCount: i32, level: f64, bandwidth: f64, out: usize): void {
  const sharpness = f64x2.splat(0.5 / bandwidth);
  const centre = f64x2.splat(level - 0.5);
  const lowest = f64x2.splat(level - 1);
  const highest = f64x2.splat(level);
  for (let offset: usize = 0, end = (<usize>rowCount) << 3; offset < end; offset += 16) {
    const slope = f64x2.add(centre, f64x2.mul(sharpness, v128.load(residuals + offset)));
    v128.store(out + offset, f64x2.pmin(highest, f64x2.pmax(lowest, slope)));
  }
}
