import '@tensorflow/tfjs-backend-cpu';
import { fractionalNoise } from '@gold/hurst';
import { quantileLoss } from '@gold/qrlstm/loss';
import { tensor2d, train } from '@tensorflow/tfjs-core';
import { layers, sequential } from '@tensorflow/tfjs-layers';

// Outcomes whose spread grows with x: the true quantiles at x = 1 are 2 and 2 ± 1.28.
const levels = [0.1, 0.5, 0.9];
const noise = fractionalNoise(3000, { hurst: 0.5 });
const x = Array.from(noise, (_, row) => [row / noise.length]);
// The stock `fit` expects targets of the output's shape, so each outcome is repeated for every level.
const y = x.map(([value], row) => levels.map(() => value * (2 + noise[row])));

const model = sequential({
  layers: [layers.dense({ inputShape: [1], units: levels.length, kernelInitializer: 'zeros' })],
});
model.compile({ loss: quantileLoss(levels), optimizer: train.adam(0.05) });
await model.fit(tensor2d(x), tensor2d(y), { epochs: 400, batchSize: x.length, verbose: 0 });

const [prediction] = [model.predict(tensor2d([[1]]))].flat();
for (const [k, value] of (await prediction.data()).entries())
  console.log(`Quantile ${levels[k]} at x = 1: ${value.toFixed(1)}`);
