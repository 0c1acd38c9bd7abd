import { EigenvalueDecomposition, Matrix } from 'ml-matrix';
import {
  type Address,
  allocateTable,
  getColumnAddress,
  type Table,
  type Workspace,
  withWorkspace,
} from '../numerics/workspace.ts';

/** Directions whose eigenvalue is a smaller fraction of the largest are rounding error: the columns are collinear there. */
const RANK_TOLERANCE = 1e-13;

/** The address of the lower triangle of XᵀX. */
export function computeNormalMatrix(
  { kernel, allocate, view }: Workspace,
  { address, rowCount, columnCount }: Table,
): Address {
  const [weights, gram] = [allocate(rowCount), allocate(columnCount * columnCount)];
  view(weights, rowCount).fill(1);
  kernel.computeGram(address, rowCount, columnCount, weights, gram);
  return gram;
}

/**
 * The coefficients of least norm that minimise the squared residuals plus `ridge` times their own squares, for the first
 * `size` columns, which are of similar magnitude. The normal equations are cheap but lose digits, which a second pass over
 * the residuals regains. `outcomes` is overwritten.
 */
export function solveTable(
  workspace: Workspace,
  table: Table,
  size: number,
  outcomes: Address,
  ridge: number,
): number[] {
  const { kernel, allocate, view } = workspace;
  const { address, rowCount, columnCount } = table;
  const vector = allocate(columnCount);
  const gram = view(computeNormalMatrix(workspace, table), columnCount * columnCount);
  const normal = new Matrix(size, size);
  for (let j = 0; j < size; j++) {
    for (let k = 0; k <= j; k++) {
      const entry = gram[j * columnCount + k] + (j === k ? ridge : 0);
      normal.set(j, k, entry).set(k, j, entry);
    }
  }
  const { realEigenvalues, eigenvectorMatrix } = new EigenvalueDecomposition(normal, { assumeSymmetric: true });
  const minEigenvalue = RANK_TOLERANCE * Math.max(...realEigenvalues);
  const inverses = Matrix.rowVector(realEigenvalues.map((value) => (value > minEigenvalue ? 1 / value : 0)));

  const values = view(vector, size);
  let coefficients = new Array<number>(size).fill(0);
  for (let pass = 0; pass < 2; pass++) {
    if (pass > 0) {
      values.set(coefficients);
      kernel.subtractProduct(address, rowCount, columnCount, vector, outcomes);
    }
    kernel.multiplyTransposed(address, rowCount, columnCount, outcomes, vector);
    const gradient = Matrix.rowVector(coefficients.map((coefficient, j) => values[j] - ridge * coefficient));
    const step = eigenvectorMatrix.mmul(gradient.mmul(eigenvectorMatrix).mul(inverses).transpose());
    coefficients = coefficients.map((value, j) => value + step.get(j, 0));
  }
  return coefficients;
}

/** {@link solveTable} for separate columns, without a ridge. */
export function solveLeastSquares(columns: Float64Array[], y: Float64Array): number[] {
  if (columns.length === 0) return [];
  return withWorkspace((workspace) => {
    const table = allocateTable(workspace, y.length, columns.length);
    const outcomes = workspace.allocate(y.length);
    workspace.view(outcomes, y.length).set(y);
    for (const [j, column] of columns.entries()) workspace.view(getColumnAddress(table, j), y.length).set(column);
    return solveTable(workspace, table, columns.length, outcomes, 0);
  });
}
