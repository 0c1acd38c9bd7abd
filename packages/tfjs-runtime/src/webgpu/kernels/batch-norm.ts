// The element-wise stages of batch normalization. Its sums over rows are products.
import { type Arguments, defineElementKernel } from './kernel.ts';

const countValues = ({ rowCount, width }: Arguments<'rowCount' | 'width'>): number => rowCount * width;

const STANDARDIZE = `let column = index % width;
  let inverseDeviation = 1 / sqrt(load(variance + column) + epsilon);
  let standardized = (load(x + index) - load(mean + column)) * inverseDeviation;`;

export const batchNormKernels = {
  squareDeviations: defineElementKernel({
    reads: ['x', 'mean'],
    writes: ['squares'],
    sizes: ['rowCount', 'width'],
    countThreads: countValues,
    body: `let deviation = load(x + index) - load(mean + index % width);
      store(squares + index, deviation * deviation);`,
  }),
  normalize: defineElementKernel({
    reads: ['x', 'mean', 'variance', 'gamma', 'beta'],
    writes: ['y'],
    sizes: ['rowCount', 'width'],
    settings: { epsilon: 'f32' },
    countThreads: countValues,
    body: `${STANDARDIZE}
      store(y + index, load(beta + column) + load(gamma + column) * standardized);`,
  }),
  gammaGradientTerms: defineElementKernel({
    reads: ['x', 'mean', 'variance', 'dy'],
    writes: ['terms'],
    sizes: ['rowCount', 'width'],
    settings: { epsilon: 'f32' },
    countThreads: countValues,
    body: `${STANDARDIZE}
      store(terms + index, load(dy + index) * standardized);`,
  }),
  normalizeInputGradient: defineElementKernel({
    reads: ['x', 'mean', 'variance', 'gamma', 'dy', 'dGamma', 'dBeta'],
    writes: ['dx'],
    sizes: ['rowCount', 'width', 'batchStatistics'],
    settings: { epsilon: 'f32' },
    countThreads: countValues,
    body: `${STANDARDIZE}
      let count = countValidRows(rowCount);
      let meanFactor = select(0.0, 1 / f32(count), batchStatistics != 0 && index / width < count);
      let adjusted = load(dy + index) - meanFactor * (load(dBeta + column) + load(dGamma + column) * standardized);
      store(dx + index, load(gamma + column) * inverseDeviation * adjusted);`,
  }),
};
