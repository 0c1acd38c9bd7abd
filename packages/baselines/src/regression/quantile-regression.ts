// Most rows lie clearly above or below the optimal line, and only their sums affect it. So the exact solver gets the rows
// near an approximate line and one row for the sum of each side (Portnoy and Koenker 1997). If no summed row ends on
// the wrong side, that solution is the optimum of the whole table.
import { selectQuantile } from '@gold/internal';
import { type Address, allocateTable, type Table, type Workspace } from '../numerics/workspace.ts';
import { approximateQuantile } from './approximate-quantile.ts';
import { computeResiduals, type QuantileFit, type QuantileProblem, solveByInteriorPoint } from './interior-point.ts';

/** The rows that are kept at first, for each unit of √(rows × columns). */
const KEPT_ROW_FACTOR = 0.7;
/** Beyond this fraction of kept rows, the reduction costs about what it saves. */
const MAX_KEPT_FRACTION = 0.5;
const MAX_ATTEMPTS = 6;

/** What all levels of one table share. */
export interface TableSummary {
  gram: Address;
  /** Each row's length. A fitted value's error is about proportional to it. */
  norms: Float64Array;
}

export function computeRowNorms({ view }: Workspace, { address, rowCount, columnCount }: Table): Float64Array {
  const values = view(address, rowCount * columnCount);
  const norms = new Float64Array(rowCount);
  for (let start = 0; start < values.length; start += rowCount)
    for (let i = 0; i < rowCount; i++) norms[i] += values[start + i] * values[start + i];
  for (let i = 0; i < rowCount; i++) norms[i] = Math.sqrt(norms[i]) || 1;
  return norms;
}

/** The problem with the rows whose `sides` entry is 0, after one row for the sum of those at 1 and one for those at -1. */
function reduceProblem(workspace: Workspace, problem: QuantileProblem, sides: Int8Array): QuantileProblem {
  const { kernel, allocate, view } = workspace;
  const { address, rowCount, columnCount } = problem.table;
  const kept: number[] = [];
  for (let i = 0; i < rowCount; i++) if (sides[i] === 0) kept.push(i);
  const table = allocateTable(workspace, kept.length + 2, columnCount);
  const [outcomes, indicator, sum] = [allocate(table.rowCount), allocate(rowCount), allocate(columnCount)];
  const [source, target] = [view(address, rowCount * columnCount), view(table.address, table.rowCount * columnCount)];
  const [allOutcomes, keptOutcomes] = [view(problem.outcomes, rowCount), view(outcomes, table.rowCount)];
  const [indicators, sums] = [view(indicator, rowCount), view(sum, columnCount)];
  for (let row = 0; row < 2; row++) {
    let total = 0;
    for (let i = 0, side = 1 - 2 * row; i < rowCount; i++) {
      indicators[i] = Number(sides[i] === side);
      total += indicators[i] * allOutcomes[i];
    }
    keptOutcomes[row] = total;
    kernel.multiplyTransposed(address, rowCount, columnCount, indicator, sum);
    for (let j = 0; j < columnCount; j++) target[j * table.rowCount + row] = sums[j];
  }
  for (let j = 0; j < columnCount; j++) gatherRows(source, j * rowCount, kept, target, j * table.rowCount + 2);
  gatherRows(allOutcomes, 0, kept, keptOutcomes, 2);
  // Each row keeps its fraction of the allowed gap.
  return { ...problem, table, outcomes, maxGap: (problem.maxGap * table.rowCount) / rowCount };
}

function gatherRows(
  source: Float64Array,
  sourceStart: number,
  rows: number[],
  target: Float64Array,
  targetStart: number,
): void {
  for (let k = 0; k < rows.length; k++) target[targetStart + k] = source[sourceStart + rows[k]];
}

/** Sets to 0 each entry of `sides` that its residual contradicts, and counts them. */
function releaseViolations(sides: Int8Array, residuals: Float64Array): number {
  let count = 0;
  for (let i = 0; i < sides.length; i++) {
    if (sides[i] * residuals[i] >= 0) continue;
    sides[i] = 0;
    count++;
  }
  return count;
}

/** For each row, the sign of its residual, or 0 for the fraction `keptFraction` whose sign is least certain. */
function assignSides(residuals: Float64Array, norms: Float64Array, keptFraction: number): Int8Array {
  const distances = new Float64Array(norms.length);
  for (let i = 0; i < norms.length; i++) distances[i] = Math.abs(residuals[i]) / norms[i];
  const threshold = selectQuantile(distances, keptFraction);
  const sides = new Int8Array(norms.length);
  for (let i = 0; i < norms.length; i++)
    sides[i] = Number(residuals[i] > threshold * norms[i]) - Number(residuals[i] < -threshold * norms[i]);
  return sides;
}

function solveReduced(
  workspace: Workspace,
  problem: QuantileProblem,
  { gram, norms }: TableSummary,
): QuantileFit | undefined {
  const { rowCount, columnCount } = problem.table;
  let keptFraction = KEPT_ROW_FACTOR * Math.sqrt(columnCount / rowCount);
  const start = 2 * keptFraction <= MAX_KEPT_FRACTION ? approximateQuantile(workspace, problem, gram) : undefined;
  if (!start) return undefined;
  const residuals = workspace.allocate(rowCount);
  const findResiduals = (coefficients: Float64Array): Float64Array => {
    computeResiduals(workspace, problem, coefficients, residuals);
    return workspace.view(residuals, rowCount);
  };
  let sides: Int8Array | undefined;
  for (let attempt = 0; attempt < MAX_ATTEMPTS && keptFraction <= MAX_KEPT_FRACTION; attempt++) {
    const assigned: Int8Array = sides ?? assignSides(findResiduals(start.coefficients), norms, keptFraction);
    const fit = workspace.withScratch(() =>
      solveByInteriorPoint(workspace, reduceProblem(workspace, problem, assigned), start.coefficients, start.bandwidth),
    );
    if (!fit.converged) return undefined;
    const violationCount = releaseViolations(assigned, findResiduals(fit.coefficients));
    if (violationCount === 0) return fit;
    // Many violations show that the kept rows did not enclose the optimum.
    sides = violationCount <= (keptFraction * rowCount) / 4 ? assigned : undefined;
    if (!sides) keptFraction *= 2;
  }
  return undefined;
}

/** The exact solution, for a table of standardised columns whose first is the intercept's. */
export function solveQuantileRegression(
  workspace: Workspace,
  problem: QuantileProblem,
  summary: TableSummary,
): QuantileFit {
  return workspace.withScratch(
    () =>
      solveReduced(workspace, problem, summary) ??
      solveByInteriorPoint(workspace, problem, new Float64Array(problem.table.columnCount), 1),
  );
}
