/** The gradient is asked for only at the points that the search moves to. */
export type Objective = (point: number[]) => { value: number; gradient(): number[] };

export interface Minimum {
  point: number[];
  value: number;
  /** False if the iteration limit ended the search, or the objective is not finite there. */
  converged: boolean;
}

const MAX_HALVINGS = 30;
const GRADIENT_TOLERANCE = 1e-7;
/** About the rounding error of a mean log-likelihood over thousands of rows. */
const VALUE_TOLERANCE = 1e-13;
/** No coordinate moves further in one step, so that the search stays in the basin where it began. */
const MAX_MOVE = 0.25;

/** A search that is this close to a minimum in every coordinate would end there. */
const BASIN_RADIUS = 0.01;

const isNear = (a: number[], b: number[]): boolean => a.every((value, i) => Math.abs(value - b[i]) < BASIN_RADIUS);
const computeDot = (a: number[], b: number[]): number => a.reduce((sum, value, i) => sum + value * b[i], 0);
const createIdentity = (size: number): number[][] =>
  Array.from({ length: size }, (_, i) => Array.from({ length: size }, (_, j) => Number(i === j)));

/** The BFGS update of an inverse Hessian, after a `move` that changed the gradient by `change`. */
function updateInverseHessian(inverse: number[][], move: number[], change: number[]): number[][] {
  const curvature = computeDot(move, change);
  if (!(curvature > 1e-10 * Math.sqrt(computeDot(move, move) * computeDot(change, change)))) return inverse;
  const product = inverse.map((row) => computeDot(row, change));
  const weight = 1 + computeDot(product, change) / curvature;
  return inverse.map((row, i) =>
    row.map(
      (entry, j) => entry + (weight * move[i] * move[j] - product[i] * move[j] - move[i] * product[j]) / curvature,
    ),
  );
}

/**
 * A local minimum inside a box, by projected BFGS with backtracking. The objective and its coordinates should be of
 * order one. It may return NaN or Infinity where it is undefined. The search ends after two steps in a row that gain
 * less than `tolerance`, or once it comes near the `known` minimum of an earlier search.
 */
export function minimise(
  objective: Objective,
  start: number[],
  bounds: [lower: number, upper: number][],
  { maxIterations, tolerance = VALUE_TOLERANCE, known }: { maxIterations: number; tolerance?: number; known?: Minimum },
): Minimum {
  const clamp = (value: number, i: number): number => Math.max(bounds[i][0], Math.min(bounds[i][1], value));
  let point = start.map(clamp);
  const first = objective(point);
  let [value, gradient] = [first.value, first.gradient()];
  let inverse = createIdentity(point.length);
  let wasFree = point.map(() => true);
  let stalled = false;

  for (let iteration = 0; ; iteration++) {
    if (known?.converged && value >= known.value && isNear(point, known.point)) return known;
    const free = point.map((at, i) => (gradient[i] > 0 ? at > bounds[i][0] : at < bounds[i][1]));
    const slopes = gradient.map((slope, i) => (free[i] ? slope : 0));
    if (slopes.every((slope) => Math.abs(slope) < GRADIENT_TOLERANCE)) break;
    if (iteration === maxIterations) return { point, value, converged: false };
    // Curvature that was estimated with other coordinates free, or that gave no descent, is discarded.
    if (stalled || free.some((isFree, i) => isFree !== wasFree[i])) inverse = createIdentity(point.length);
    wasFree = free;
    const direction = inverse.map((row) => -computeDot(row, slopes));

    const before = value;
    let length = Math.min(1, MAX_MOVE / Math.max(...direction.map(Math.abs)));
    for (let halving = 0; halving < MAX_HALVINGS; halving++, length /= 2) {
      const next = point.map((at, i) => clamp(at + length * direction[i], i));
      const move = next.map((at, i) => at - point[i]);
      const trial = objective(next);
      if (!(trial.value <= value + 1e-4 * Math.min(0, computeDot(move, gradient)))) continue;
      const nextGradient = trial.gradient();
      const change = nextGradient.map((slope, i) => (free[i] ? slope - gradient[i] : 0));
      [point, value, gradient, inverse] = [
        next,
        trial.value,
        nextGradient,
        updateInverseHessian(inverse, move, change),
      ];
      break;
    }
    const progressed = before - value > tolerance;
    if (stalled && !progressed) break;
    stalled = !progressed;
  }
  return { point, value, converged: [value, ...gradient].every(Number.isFinite) };
}

/** The item with the least `value`; of equals, the first. */
export function findLowest<Item extends { value: number }>(items: Item[]): Item {
  return items.reduce((best, item) => (item.value < best.value || Number.isNaN(best.value) ? item : best));
}
