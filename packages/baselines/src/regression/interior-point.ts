import type { Address, Table, Workspace } from '../numerics/workspace.ts';

/** Minimise the summed pinball loss plus half of each coefficient's square times its penalty. */
export interface QuantileProblem {
  table: Table;
  outcomes: Address;
  penalties: Address;
  level: number;
  maxIterations: number;
  /** The duality gap at which the search ends. It bounds the excess of the objective over its minimum. */
  maxGap: number;
}

export interface QuantileFit {
  /** One for each column of the padded table. */
  coefficients: Float64Array;
  converged: boolean;
}

/** Writes the outcomes less the fitted values to `out`. */
export function computeResiduals(
  { kernel, allocate, view, withScratch }: Workspace,
  { table, outcomes }: Pick<QuantileProblem, 'table' | 'outcomes'>,
  coefficients: Float64Array,
  out: Address,
): void {
  withScratch(() => {
    const line = allocate(table.columnCount);
    view(line, table.columnCount).set(coefficients);
    view(out, table.rowCount).set(view(outcomes, table.rowCount));
    kernel.subtractProduct(table.address, table.rowCount, table.columnCount, line, out);
  });
}

/**
 * The primal-dual interior-point method of Portnoy and Koenker (1997). Each residual is split into a part above and a
 * part below the line, and has a dual value in (0, 1) that ends at 1 above the line and at 0 below it.
 *
 * @param start the first coefficients
 * @param slack what is added to both parts of each first residual; about the size of a typical residual
 */
export function solveByInteriorPoint(
  workspace: Workspace,
  problem: QuantileProblem,
  start: Float64Array,
  slack: number,
): QuantileFit {
  const { kernel, allocate, view } = workspace;
  const { table, level, penalties } = problem;
  const { address, rowCount, columnCount } = table;
  const [state, steps] = [allocate(3 * rowCount), allocate(3 * rowCount)];
  const [weights, rightSide] = [allocate(rowCount), allocate(rowCount)];
  const [gram, factor] = [allocate(columnCount * columnCount), allocate(columnCount * columnCount)];
  const direction = allocate(columnCount);
  const coefficients = start.slice();

  computeResiduals(workspace, problem, start, rightSide);
  const [residuals, values] = [view(rightSide, rowCount), view(state, 3 * rowCount)];
  for (let i = 0; i < rowCount; i++) {
    values[i] = 1 - level;
    values[rowCount + i] = Math.max(residuals[i], 0) + slack;
    values[2 * rowCount + i] = Math.max(-residuals[i], 0) + slack;
  }

  const [directions, ridges] = [view(direction, columnCount), view(penalties, columnCount)];
  let gap = kernel.takeStep(state, steps, rowCount, 0);
  let centring = 0.3;
  for (let iteration = 0; gap >= problem.maxGap && iteration < problem.maxIterations; iteration++) {
    const barrier = (centring * gap) / (2 * rowCount);
    kernel.computeWeights(state, steps, rowCount, level, barrier, weights, rightSide);
    kernel.computeGram(address, rowCount, columnCount, weights, gram);
    kernel.multiplyTransposed(address, rowCount, columnCount, rightSide, direction);
    for (let j = 0; j < columnCount; j++) directions[j] -= ridges[j] * coefficients[j];
    kernel.solvePositiveDefinite(gram, 1, penalties, columnCount, factor, direction);
    kernel.subtractProduct(address, rowCount, columnCount, direction, steps);
    const length = Math.min(1, 0.99 / kernel.computeDirections(state, steps, rowCount, barrier, weights));
    gap = kernel.takeStep(state, steps, rowCount, length);
    // Rounding has put a dual value on its boundary, so the last coefficients are the best available.
    if (!Number.isFinite(gap)) break;
    for (let j = 0; j < columnCount; j++) coefficients[j] += length * directions[j];
    // A short step means that the iterate is near a boundary, and should be drawn back to the central path.
    centring = Math.min(0.5, Math.max(0.02, (1 - length) * (1 - length)));
  }
  return { coefficients, converged: gap < problem.maxGap };
}
