/** Each weight's size relative to its kernel's Euclidean norm. */
function computeRelativeSizes(kernel: Float32Array): Float32Array {
  const norm = Math.sqrt(kernel.reduce((sum, weight) => sum + weight * weight, 0));
  return kernel.map((weight) => Math.abs(weight) / (norm || 1));
}

/**
 * Zeroes the smallest `fraction` of all kernels' weights, in place. Sizes count relative to their kernel's norm, so wide
 * layers lose most, which costs far less accuracy than comparing plain sizes. Of equal sizes, the first go.
 */
export function zeroSmallestWeights(kernels: Float32Array[], fraction: number): void {
  const sizes = kernels.map(computeRelativeSizes);
  const sorted = Float32Array.from(sizes.flatMap((each) => Array.from(each))).sort();
  const count = Math.round(fraction * sorted.length);
  if (count === 0) return;
  const threshold = sorted[count - 1];
  let tieCount = count - sorted.indexOf(threshold);
  for (const [k, kernel] of kernels.entries()) {
    sizes[k].forEach((size, i) => {
      if (size < threshold || (size === threshold && tieCount-- > 0)) kernel[i] = 0;
    });
  }
}
