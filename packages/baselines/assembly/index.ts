import { allocateBinning } from './trees/binning';
import { allocateTree } from './trees/grow';
import { allocateHistograms } from './trees/histogram';
import { allocateSearch } from './trees/search';
import { allocateTable } from './trees/state';

export { binFeature, column } from './trees/binning';
export { growTree, nodeChildren, nodeFeatures, nodeValues, rowLeaves } from './trees/grow';
export { setLimits } from './trees/state';

/** Frees everything that the last job allocated, and allocates a table of this size. */
export function allocateLearner(rows: i32, features: i32, bins: i32): void {
  allocateTable(rows, features, bins);
  allocateBinning();
  allocateHistograms();
  allocateSearch();
  allocateTree();
}

export { solvePositiveDefinite } from './regression/cholesky';
export { computeDirections, computeSmoothedSlopes, computeWeights, takeStep } from './regression/interior-point';
export { computeGram, multiplyTransposed, subtractProduct } from './regression/products';
export { heapStart, standardiseColumn, transposeRows } from './regression/table';
