import { mean } from '@gold/internal';

/** The mean of the `blockLength` values from each index on, wrapping around at the end, less the mean of all values. */
export function computeCentredBlockMeans(values: Float64Array, blockLength: number): Float64Array {
  const centre = mean(values);
  let sum = values.subarray(0, blockLength).reduce((total, value) => total + (value - centre), 0);
  return values.map((value, start) => {
    const blockMean = sum / blockLength;
    sum += values[(start + blockLength) % values.length] - value;
    return blockMean;
  });
}

/** The mean and the mean square of `first - second`. */
export function computeDifferenceMoments(first: Float64Array, second: Float64Array): [number, number] {
  let sum = 0;
  let squareSum = 0;
  for (let i = 0; i < first.length; i++) {
    const difference = first[i] - second[i];
    sum += difference;
    squareSum += difference * difference;
  }
  return [sum / first.length, squareSum / first.length];
}
