// Lowers logical operations to invocations of WGSL kernels.
import type { Address, Operation, Product } from '../program/operations.ts';
import { invokeElementKernel } from './kernels/element-pipeline.ts';
import type { Invocation } from './kernels/kernel.ts';
import { type EpilogueName, invokeProduct } from './kernels/product-pipeline.ts';
import type { Tracer } from './tracer.ts';

/** A sum over samples is split into parts of at least this many, while their results fit in `MAX_PARTIAL_SUMS` floats. */
const MIN_PART_DEPTH = 2048;
const MAX_PARTIAL_SUMS = 1 << 20;

function lowerProduct(epilogue: EpilogueName, product: Product, operands: object, rowScale: number): Invocation {
  const { b, m, k, n } = product;
  const [bDepthStride, bColumnStride] = b.transposed ? [1, b.stride] : [b.stride, 1];
  const strides = { aRowStride: k, aDepthStride: 1, bDepthStride, bColumnStride, cStride: n };
  return invokeProduct(epilogue, { ...product, ...operands, b: b.address, ...strides }, m * rowScale);
}

type TransposedProduct = Record<'a' | 'aStride' | 'b' | 'c' | 'cStride' | 'm' | 'k' | 'n', number>;

/** `c = aᵀ · b`, for `a` of `k × m` with rows `aStride` apart, and a dense `b` of `k × n`. */
function multiplyTransposed(tracer: Tracer, args: TransposedProduct): Invocation[] {
  const { a, aStride, b, c, cStride, m, k, n } = args;
  const partCount = Math.min(Math.floor(k / MIN_PART_DEPTH), Math.floor(MAX_PARTIAL_SUMS / (m * n)), MIN_PART_DEPTH);
  const strides = {
    aRowStride: 1,
    aDepthStride: aStride,
    bDepthStride: n,
    bColumnStride: 1,
    addend: 0,
    addendStride: 0,
  };
  if (partCount < 2 || cStride !== n) return [invokeProduct('store', { ...args, ...strides }, m)];
  // A small result has too few tiles to fill a GPU, so parts of a long sum go to different workgroups.
  const partialSums = tracer.allocateScratch(partCount * m * n);
  const parts = Array.from({ length: partCount }, (_, index) => {
    const [first, end] = [index, index + 1].map((boundary) => Math.floor((boundary * k) / partCount));
    const part = { a: a + first * aStride, b: b + first * n, c: partialSums + index * m * n, k: end - first };
    return invokeProduct('store', { ...args, ...strides, ...part }, m);
  });
  return [...parts, ...sumRows(tracer, partialSums, c, partCount, m * n)];
}

/** The sum of the `k` rows of `b`, each times its element of `rowWeights`, if given. */
function sumRows(tracer: Tracer, b: Address, c: Address, k: number, n: number, rowWeights?: Address): Invocation[] {
  const a = rowWeights ?? tracer.createConstant(Float32Array.of(1));
  return multiplyTransposed(tracer, { a, aStride: rowWeights ? 1 : 0, b, c, cStride: n, m: 1, k, n });
}

/** `rowScale` is the nominal batch size over the traced one; see `invokeProduct`. */
export function lowerOperation(operation: Operation, tracer: Tracer, rowScale: number): Invocation[] {
  if ('product' in operation) return [lowerProduct(operation.kind, operation.product, operation, rowScale)];
  switch (operation.kind) {
    case 'multiply':
      return [lowerProduct('store', operation, { relu: Number(operation.relu ?? false) }, rowScale)];
    case 'weightGradient': {
      const { x: a, dy: b, dWeights: c, dWeightsStride: cStride, sampleCount, k, n } = operation;
      return multiplyTransposed(tracer, { a, aStride: k, b, c, cStride, m: k, k: sampleCount, n });
    }
    case 'sumRows':
      return sumRows(tracer, operation.x, operation.sums, operation.rowCount, operation.width);
    case 'copyRows':
      return [invokeElementKernel('copyRows', { ...operation, source: operation.from })];
    case 'clearRows':
      return [invokeElementKernel('copyRows', { ...operation, source: 0, fromStride: 0 })];
    case 'embedGradient': {
      const { dTable: to, idCount, entryCount, width } = operation;
      const links = tracer.allocateScratch(2 * idCount);
      return [
        ...lowerOperation({ kind: 'clearRows', to, toStride: width, rowCount: entryCount, width }, tracer, rowScale),
        invokeElementKernel('linkOccurrences', { ...operation, links }),
        invokeElementKernel('scatterEmbedGradient', { ...operation, links }),
      ];
    }
    case 'attend': {
      const { activated: a, query, rowCount, stepCount, width: k } = operation;
      const m = rowCount * stepCount;
      const scores = tracer.allocateScratch(m);
      const product = { a, b: { address: query, stride: 1 }, c: scores, addend: 0, addendStride: 0, m, k, n: 1 };
      return [
        invokeElementKernel('activateKeys', operation),
        lowerProduct('store', product, {}, rowScale),
        invokeElementKernel('normalizeScores', { ...operation, scores }),
        invokeElementKernel('mixValues', operation),
      ];
    }
    case 'attendGradient': {
      const { activated, dQuery, rowCount, stepCount, width } = operation;
      const dScores = tracer.allocateScratch(rowCount * stepCount);
      return [
        invokeElementKernel('scoreGradient', { ...operation, dScores }),
        invokeElementKernel('keyValueGradient', { ...operation, dScores }),
        ...sumRows(tracer, activated, dQuery, rowCount * stepCount, width, dScores),
      ];
    }
    case 'computeMoments': {
      const { x, mean, variance, rowCount, width } = operation;
      const [rowWeights, squares] = [rowCount, rowCount * width].map((length) => tracer.allocateScratch(length));
      return [
        invokeElementKernel('fillRowWeights', { to: rowWeights, rowCount }),
        ...sumRows(tracer, x, mean, rowCount, width, rowWeights),
        invokeElementKernel('squareDeviations', { ...operation, squares }),
        ...sumRows(tracer, squares, variance, rowCount, width, rowWeights),
      ];
    }
    case 'normalizeGradient': {
      const { dy, dBeta, dGamma, rowCount, width } = operation;
      const terms = tracer.allocateScratch(rowCount * width);
      return [
        invokeElementKernel('gammaGradientTerms', { ...operation, terms }),
        ...sumRows(tracer, terms, dGamma, rowCount, width),
        ...sumRows(tracer, dy, dBeta, rowCount, width),
        invokeElementKernel('normalizeInputGradient', operation),
      ];
    }
    default:
      return [invokeElementKernel(operation.kind, operation)];
  }
}
