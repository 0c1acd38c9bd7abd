import { addProduct, flushTiny, load1, load4, store4, storePair } from './vector';

function interpolate(start: v128, end: v128, fraction: v128): v128 {
  return addProduct(start, fraction, f32x4.sub(end, start));
}

function getDirection(mean: v128, square: v128, epsilon: v128): v128 {
  return f32x4.div(mean, f32x4.add(f32x4.sqrt(square), epsilon));
}

/**
 * One Adam step in place. `rates` holds the step size and epsilon, both already corrected for bias, and at index 3
 * the fraction of the learning rate that applies. At the full rate, the weights are first multiplied by `decay`.
 */
export function adam(
  weights: usize,
  gradient: usize,
  mean: usize,
  square: usize,
  rates: usize,
  length: usize,
  beta1: f64,
  beta2: f64,
  decay: f32,
): void {
  const stepSize = f32x4.splat(-load1(rates));
  const epsilon = f32x4.splat(load1(rates + 1));
  const meanRate = f32x4.splat(<f32>(1 - beta1));
  const squareRate = f32x4.splat(<f32>(1 - beta2));
  // Keeps the mean square of a dead unit out of the subnormal range; its root is far below epsilon.
  const floor = f32x4.splat(1e-30);
  const decayFactor = f32x4.splat(1 - (1 - decay) * load1(rates + 3));
  const end = length << 2;
  let offset: usize = 0;
  // V8 moves the constants out of a loop only if its body always runs.
  do {
    const gradientPointer = (gradient << 2) + offset;
    const meanPointer = (mean << 2) + offset;
    const squarePointer = (square << 2) + offset;
    const weightPointer = (weights << 2) + offset;
    const gradientLow = v128.load(gradientPointer);
    const gradientHigh = v128.load(gradientPointer, 16);
    const meanLow = inline.always(flushTiny(interpolate(v128.load(meanPointer), gradientLow, meanRate)));
    const meanHigh = inline.always(flushTiny(interpolate(v128.load(meanPointer, 16), gradientHigh, meanRate)));
    const squareLow = interpolate(v128.load(squarePointer), addProduct(floor, gradientLow, gradientLow), squareRate);
    const squareHigh = interpolate(
      v128.load(squarePointer, 16),
      addProduct(floor, gradientHigh, gradientHigh),
      squareRate,
    );
    const weightsLow = addProduct(
      f32x4.mul(v128.load(weightPointer), decayFactor),
      stepSize,
      getDirection(meanLow, squareLow, epsilon),
    );
    const weightsHigh = addProduct(
      f32x4.mul(v128.load(weightPointer, 16), decayFactor),
      stepSize,
      getDirection(meanHigh, squareHigh, epsilon),
    );
    storePair(meanPointer, meanLow, meanHigh);
    storePair(squarePointer, squareLow, squareHigh);
    storePair(weightPointer, weightsLow, weightsHigh);
    offset += 32;
  } while (offset < end);
}

/** Moves `average` towards `weights` in place, by the fraction at `rate`. */
export function blend(average: usize, weights: usize, rate: usize, length: usize): void {
  if (load1(rate) === 0) return;
  const factor = f32x4.splat(load1(rate));
  for (let i: usize = 0; i < length; i += 4) {
    store4(average + i, interpolate(load4(average + i), load4(weights + i), factor));
  }
}
