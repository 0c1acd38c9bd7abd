/**
 * An exponentially weighted mean that starts as a plain mean, so that it needs no starting value. Each call takes
 * the next value and returns the mean so far; once there are `1 / rate` values, the newest has the weight `rate`.
 */
export function runningMean(rate: number): (value: number) => number {
  let count = 0;
  let current = 0;
  return (value) => {
    current += Math.max(rate, 1 / ++count) * (value - current);
    return current;
  };
}
