/** The polynomials of degrees 2 to `order` that are orthonormal over `size` evenly spaced points (Gram's). */
function createPolynomialBasis(size: number, order: number): Float64Array[] {
  if (order < 2) return [];
  const getWeight = (k: number): number => Math.sqrt((k * k * (size * size - k * k)) / (4 * (4 * k * k - 1)));
  const basis = [new Float64Array(size), new Float64Array(size).fill(1 / Math.sqrt(size))];
  for (let degree = 1; degree <= order; degree++) {
    const [before, last] = basis.slice(-2);
    const [previousWeight, nextWeight] = [degree > 1 ? getWeight(degree - 1) : 0, getWeight(degree)];
    const next = new Float64Array(size);
    for (let t = 0; t < size; t++) next[t] = ((t - (size - 1) / 2) * last[t] - previousWeight * before[t]) / nextWeight;
    basis.push(next);
  }
  return basis.slice(3);
}

/**
 * The mean square about the best polynomial of degree `order` in each window of `size` levels. The windows run from
 * the start and do not overlap.
 */
export function computeDetrendedVariances(
  levels: Float64Array,
  size: number,
  order: number,
  scratch: Float64Array,
): Float64Array {
  const variances = scratch.subarray(0, Math.floor(levels.length / size));
  const curves = createPolynomialBasis(size, order);
  const middle = (size - 1) / 2;
  const perStep = 1 / (size - 1);
  const perSample = 1 / size;
  const perSlope = 12 / (size * (size * size - 1));
  for (let window = 0, start = 0; window < variances.length; window++, start += size) {
    // Measuring from the window's chord changes no residual, and keeps the sums from cancelling.
    const origin = levels[start];
    const slope = (levels[start + size - 1] - origin) * perStep;
    let sum = 0;
    let moment = 0;
    let squares = 0;
    for (let t = 1; t < size - 1; t++) {
      const value = levels[start + t] - origin - slope * t;
      sum += value;
      moment += value * t;
      squares += value * value;
    }
    moment -= middle * sum;
    squares -= sum * sum * perSample + moment * moment * perSlope;
    for (let k = 0; k < curves.length; k++) {
      const curve = curves[k];
      let projection = 0;
      for (let t = 1; t < size - 1; t++) projection += (levels[start + t] - origin - slope * t) * curve[t];
      squares -= projection * projection;
    }
    variances[window] = squares > 0 ? squares * perSample : 0;
  }
  return variances;
}
