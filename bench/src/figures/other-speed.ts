// Scores, statistics and reading, beside `statistic` of `peers/time_peers.py`.
import { fitArima, fitLeastSquares, fitLinear } from '@gold/baselines';
import { hilbert } from '@gold/eemd';
import { approximateEntropy, spectralEntropy } from '@gold/entropy';
import { fractionalBrownianMotion, fractionalNoise } from '@gold/hurst';
import { acf, crps, mae, pinballLoss } from '@gold/metrics';
import { DAY, formatDate, readSeries, toCsv } from '@gold/series';
import type { Figures } from '../figure.ts';
import { measureBestTime } from '../measure.ts';
import { timeWithPeers, type Workload } from '../timing.ts';

const LEVELS = [0.05, 0.25, 0.5, 0.75, 0.95];
const [a, b, x, quantiles] = [20_000, 20_000, 100_000, 100_000].map((length, seed) =>
  fractionalNoise(length, { hurst: 0.5, seed }),
);
for (let i = 0; i < quantiles.length; i += LEVELS.length) quantiles.subarray(i, i + LEVELS.length).sort();
const y = a.subarray(0, 5000);
const walk = fractionalBrownianMotion(20_000, { hurst: 0.5 });
const csv = toCsv(
  ['date', 'close'],
  Array.from(walk, (value, day) => [formatDate(day * DAY), +(2000 + value).toFixed(2)]),
);

function createWorkload(name: string, peer: string, repeats: number, run: () => unknown): Workload {
  return { name, peer, target: 2, time: () => measureBestTime(run, repeats) };
}

export const figures: Figures = {
  peers: () =>
    timeWithPeers([
      createWorkload('approximate entropy', 'approximate', 3, () => approximateEntropy(a)),
      createWorkload('spectral entropy', 'spectral', 30, () => spectralEntropy(a)),
      createWorkload('Hilbert amplitude and frequency', 'hilbert', 30, () => hilbert(a)),
      createWorkload('MAE', 'mae', 30, () => mae(a, b)),
      createWorkload('pinball loss', 'pinball', 30, () => pinballLoss(a, b, 0.25)),
      createWorkload('CRPS of five quantiles', 'crps', 30, () => crps(a, quantiles, LEVELS)),
      createWorkload('autocorrelation, 40 lags', 'acf', 30, () => acf(a, { lags: 40 })),
      createWorkload('least squares, 5,000 × 20', 'least-squares', 30, () => fitLeastSquares(x, y)),
      createWorkload('five linear quantiles, 5,000 × 20', 'linear', 3, () => fitLinear(x, y)),
      createWorkload('ARIMA(1, 0, 1), 5,000 rows', 'arima', 3, () => fitArima(y, { p: 1, q: 1 })),
      createWorkload('read a CSV file of dates and prices', 'read', 30, () => readSeries(csv)),
    ]),
};
