import { selectQuantile } from '@gold/internal';
import type { Address, Workspace } from '../numerics/workspace.ts';
import { computeResiduals, type QuantileProblem } from './interior-point.ts';

/** More steps cost more than the rows that they would save the exact solver. */
const STEP_COUNT = 8;
/** The most that the loss is smoothed on each side of the quantile, as a fraction of the rows. */
const MAX_SMOOTHED_FRACTION = 0.03;

/**
 * A line near the optimum, for the cost of a few passes over the table. It starts from the least-squares line, and takes
 * quasi-Newton steps on a smoothed loss. Their Hessian is XᵀX (`gram`) times the density of the residuals at zero, and each
 * step's change of gradient corrects that density, as in the method of Barzilai and Borwein.
 *
 * @returns the line and the half-width of the smoothing, or undefined if many residuals are tied at the quantile
 */
export function approximateQuantile(
  workspace: Workspace,
  problem: QuantileProblem,
  gram: Address,
): { coefficients: Float64Array; bandwidth: number } | undefined {
  const { kernel, allocate, view } = workspace;
  const { table, outcomes, penalties, level } = problem;
  const { address, rowCount, columnCount } = table;
  const [residuals, slopes] = [allocate(rowCount), allocate(rowCount)];
  const [step, factor] = [allocate(columnCount), allocate(columnCount * columnCount)];

  kernel.multiplyTransposed(address, rowCount, columnCount, outcomes, step);
  kernel.solvePositiveDefinite(gram, 1, penalties, columnCount, factor, step);
  const coefficients = view(step, columnCount).slice();
  computeResiduals(workspace, problem, coefficients, slopes);
  const margin = Math.min(MAX_SMOOTHED_FRACTION, level / 2, (1 - level) / 2);
  const lower = selectQuantile(view(slopes, rowCount), level - margin);
  const upper = selectQuantile(view(slopes, rowCount), level + margin);
  const bandwidth = (upper - lower) / 2;
  if (!(bandwidth > 1e-9)) return undefined;
  coefficients[0] += lower + bandwidth;
  computeResiduals(workspace, problem, coefficients, residuals);

  const [steps, ridges] = [view(step, columnCount), view(penalties, columnCount)];
  const [lastStep, lastGradient] = [new Float64Array(columnCount), new Float64Array(columnCount)];
  let density = margin / bandwidth;
  for (let iteration = 0; iteration < STEP_COUNT; iteration++) {
    kernel.computeSmoothedSlopes(residuals, rowCount, level, bandwidth, slopes);
    kernel.multiplyTransposed(address, rowCount, columnCount, slopes, step);
    let [expectedChange, actualChange] = [0, 0];
    for (let j = 0; j < columnCount; j++) {
      steps[j] -= ridges[j] * coefficients[j];
      const ridgeChange = ridges[j] * lastStep[j];
      expectedChange += lastStep[j] * (lastGradient[j] - ridgeChange);
      actualChange += lastStep[j] * (lastGradient[j] - steps[j] - ridgeChange);
    }
    if (expectedChange > 0) density *= Math.min(4, Math.max(0.5, actualChange / expectedChange));
    lastGradient.set(steps);
    kernel.solvePositiveDefinite(gram, density, penalties, columnCount, factor, step);
    kernel.subtractProduct(address, rowCount, columnCount, step, residuals);
    lastStep.set(steps);
    for (let j = 0; j < columnCount; j++) coefficients[j] += steps[j];
  }
  return { coefficients, bandwidth };
}
