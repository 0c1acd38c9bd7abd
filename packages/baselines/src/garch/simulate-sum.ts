import { createRandom, type Random, selectQuantiles } from '@gold/internal';
import { computeNextVariance, type GarchParameters } from './model.ts';

/** Each is simulated along with its mirror image, which makes the quantiles of a symmetric model exactly symmetric. */
const PATH_COUNT = 1 << 14;

/** A draw with unit variance. The Student-t is by Bailey's polar method (1994). */
function drawError(random: Random, nu: number | null): number {
  if (nu === null) return random.normal();
  for (;;) {
    const u = 2 * random.uniform() - 1;
    const v = 2 * random.uniform() - 1;
    const radius = u * u + v * v;
    if (radius < 1 && radius > 0) return u * Math.sqrt(((nu - 2) * Math.expm1((-2 / nu) * Math.log(radius))) / radius);
  }
}

interface Paths {
  variances: Float64Array;
  sums: Float64Array;
}

function advancePaths(model: GarchParameters, errors: Float64Array, weight: number, paths: Paths): void {
  const { variances, sums } = paths;
  for (let i = 0; i < errors.length; i++) {
    const shock = Math.sqrt(variances[i]) * errors[i];
    sums[i] += weight * shock;
    variances[i] = computeNextVariance(model, variances[i], shock);
  }
}

/** For each case, the quantiles of the weighted sum of the coming shocks. All cases share their random draws. */
export function simulateSum(
  cases: { model: GarchParameters; variance: number }[],
  weights: readonly number[],
  levels: readonly number[],
  seed: number,
): number[][] {
  const random = createRandom(seed);
  // In a symmetric model a mirrored path has the same variances, so its sum is known without simulating it.
  const isSymmetric = cases[0].model.gamma === 0;
  const errors = new Float64Array(isSymmetric ? PATH_COUNT : 2 * PATH_COUNT);
  const paths: Paths[] = cases.map(({ variance }) => ({
    variances: new Float64Array(errors.length).fill(variance),
    sums: new Float64Array(2 * PATH_COUNT),
  }));
  for (const weight of weights) {
    for (let i = 0; i < PATH_COUNT; i++) {
      errors[i] = drawError(random, cases[0].model.nu);
      if (!isSymmetric) errors[PATH_COUNT + i] = -errors[i];
    }
    for (const [k, { model }] of cases.entries()) advancePaths(model, errors, weight, paths[k]);
  }
  return paths.map(({ sums }) => {
    if (isSymmetric) for (let i = 0; i < PATH_COUNT; i++) sums[PATH_COUNT + i] = -sums[i];
    return selectQuantiles(sums, levels);
  });
}
