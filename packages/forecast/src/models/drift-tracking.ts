import { runningMean } from '@gold/internal';
import { clipFeature, setQuantiles } from '../pipeline/feature-table.ts';
import type { Stage } from '../pipeline/stage.ts';

/** The multiples of the learned drift under which it continues, has ended, or has reversed. */
const REGIMES = [1, 0, -1];
/** The probability in each step of a change to one other regime. */
const DEFAULT_SWITCH_PROBABILITY = 2e-5;

/**
 * A learner takes the drift of its training rows to last. The outcomes that would refute it take a whole horizon to
 * arrive, but each step's return is evidence at once. This stage filters those returns through a hidden Markov model of
 * whether the drift continues, and removes as much of it from the quantiles as they refute.
 */
export function createDriftTrackingStage(settings = { switchProbability: DEFAULT_SWITCH_PROBABILITY }): Stage {
  return {
    name: 'drift tracking',
    settings,
    transform(table, _state, { horizon, firstPredicted, settings: { quantiles: levels } }) {
      const { centre, scale, stepScale, lastReturn } = table;
      const width = levels.length;
      // One step ahead, the calibration is as quick. Without a level on each side of 0.5, the median is unknown.
      if (horizon === 1 || !table.quantiles || levels[0] > 0.5 || levels[width - 1] < 0.5) return table;
      const upper = levels.findIndex((level) => level >= 0.5);
      const lower = levels[upper] === 0.5 ? upper : upper - 1;
      const upperWeight = lower === upper ? 0 : (0.5 - levels[lower]) / (levels[upper] - levels[lower]);
      const quantiles = table.quantiles.slice(firstPredicted * width);
      const updateDrift = runningMean(0);
      let probabilities = [1, 0, 0];
      for (let row = firstPredicted, i = 0; row < table.rows; row++, i += width) {
        const median = quantiles[i + lower] + upperWeight * (quantiles[i + upper] - quantiles[i + lower]);
        const drift = updateDrift((median - centre[row]) / scale[row]);
        const [stepDrift, z] = [drift / Math.sqrt(horizon), clipFeature(lastReturn[row] / stepScale[row])];
        const weights = probabilities.map((probability, k) => {
          const prior = probability + settings.switchProbability * (1 - REGIMES.length * probability);
          const mean = clipFeature(REGIMES[k] * stepDrift);
          return prior * Math.exp(mean * z - mean ** 2 / 2);
        });
        const total = weights[0] + weights[1] + weights[2];
        probabilities = weights.map((weight) => weight / total);
        const shift = (probabilities[0] - probabilities[2] - 1) * drift * scale[row];
        for (let k = 0; k < width; k++) quantiles[i + k] += shift;
      }
      return setQuantiles(table, quantiles, firstPredicted, width);
    },
  };
}
