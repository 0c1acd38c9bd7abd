// Forests and boosting beside scikit-learn and XGBoost, on the workloads of `peers/time_peers.py`.
import * as baselines from '@gold/baselines';
import { fractionalBrownianMotion } from '@gold/hurst';
import type { Figures } from '../figure.ts';
import { measureBestTime } from '../measure.ts';
import { timeWithPeers, type Workload } from '../timing.ts';

const [WINDOWS, LAGS] = [2165, 30];
const walk = fractionalBrownianMotion(WINDOWS + LAGS, { hurst: 0.5 });
const lags = new Float64Array(WINDOWS * LAGS).map((_, i) => walk[Math.floor(i / LAGS) + (i % LAGS)]);
const next = walk.subarray(LAGS);

const workloads: Workload[] = [
  {
    name: 'forest, 100 trees, 2,165 × 30',
    time: () => measureBestTime(() => baselines.fitForest(lags, next), 5),
    peer: 'forest',
    target: 3,
  },
  {
    name: 'boosting, 100 trees, 2,165 × 30',
    time: () => measureBestTime(() => baselines.fitBoosting(lags, next), 5),
    peer: 'boosting',
    target: 1,
  },
];

export const figures: Figures = { peers: () => timeWithPeers(workloads) };
