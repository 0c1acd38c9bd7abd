import { denoise, denoiseCausal } from '@gold/eemd';
import { fractionalNoise } from '@gold/hurst';
import { rmse } from '@gold/metrics';

// Fractional Brownian motion, observed with white noise.
let level = 0;
const truth = fractionalNoise(1000, { hurst: 0.6, seed: 1 }).map((step) => {
  level += step;
  return level;
});
const readings = fractionalNoise(1000, { hurst: 0.5, seed: 2 }).map((noise, t) => truth[t] + 4 * noise);

const { values, imfs } = denoise(readings);
for (const [k, { kept, reason }] of imfs.entries()) console.log(`IMF ${k + 1} ${kept ? 'kept' : 'dropped'}: ${reason}`);

// Only the causal form may feed a forecast. It uses no later sample, so it removes less error.
const causal = denoiseCausal(readings, { window: 128, trials: 20 }).values;
for (const [name, signal] of Object.entries({ raw: readings, 'whole series': values, causal })) {
  console.log(`Error, ${name}: ${rmse(truth, signal).toFixed(2)}`);
}
