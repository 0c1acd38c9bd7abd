import { createRandom } from '@gold/internal';
import type { Paths } from '@gold/metrics';

/** The sampling error of a probability is then at most 0.008, as that of the default paths. */
const PAIR_COUNT = 2000;

type RandomWalk = Pick<Paths, 'pathCount' | 'getValues' | 'computeTouchProbability'>;

/**
 * The baseline of averages and touches: independent normal steps without drift, in antithetic pairs. It returns the paths
 * for a given deviation of one step, all from one simulation.
 */
export function createRandomWalk(seed: number): (volatility: number) => RandomWalk {
  const random = createRandom(seed);
  const pathCount = 2 * PAIR_COUNT;
  const origin = new Float64Array(pathCount);
  const steps = [{ positions: origin, maxima: origin, sortedMaxima: origin }];

  function getStep(step: number): (typeof steps)[number] {
    while (steps.length <= step) {
      const previous = steps[steps.length - 1];
      let shock = 0;
      const positions = previous.positions.map((position, path) => {
        shock = path % 2 === 0 ? random.normal() : -shock;
        return position + shock;
      });
      const maxima = previous.maxima.map((maximum, path) => Math.max(maximum, positions[path]));
      steps.push({ positions, maxima, sortedMaxima: maxima.toSorted() });
    }
    return steps[step];
  }

  return (volatility) => ({
    pathCount,
    getValues: (step) => getStep(step).positions.map((position) => volatility * position),
    computeTouchProbability(threshold, _direction, lastStep = 1) {
      const { sortedMaxima } = getStep(lastStep);
      let low = 0;
      for (let high = pathCount; low < high;) {
        const middle = (low + high) >> 1;
        if (volatility * sortedMaxima[middle] < Math.abs(threshold)) low = middle + 1;
        else high = middle;
      }
      return 1 - low / pathCount;
    },
  });
}
