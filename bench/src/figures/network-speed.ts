import { setFlagsFromString } from 'node:v8';
import { Dense, Network } from '@gold/tfjs-runtime';
import { sequential } from '@tensorflow/tfjs-layers';
import type { Figures } from '../figure.ts';
import { formatRounded } from '../markdown.ts';
import { formatTimeTable, measureBestTime } from '../measure.ts';
import { createNoise, FEATURE_COUNT, timePrediction, timeStep } from '../network-workloads.ts';
import { timeWithPeers, type Workload } from '../timing.ts';

const SIZES = { compact: [32, 16, 32, 16], paper: [128, 64, 256, 128] } as const;
const QUANTILE_COUNT = 5;
/** Each timed fit does about this many operations, and includes all its setting up. */
const FIT_FLOPS = { compact: 4e9, paper: 16e9 };

type Size = keyof typeof SIZES;

/** The operations of one row's matrix products. Those that we skip, such as products with a zero state, do not count. */
function countForwardFlops(size: Size, window: number): number {
  const [filters1, filters2, units1, units2] = SIZES[size];
  const steps = Math.floor(window / 2);
  const lstm = (inputs: number, units: number): number => (steps * inputs + (steps - 1) * units) * 4 * units;
  const convolutions = window * 3 * FEATURE_COUNT * filters1 + 2 * steps * 3 * filters1 * filters2;
  return 2 * (convolutions + lstm(filters2, units1) + lstm(units1, units2) + units2 * QUANTILE_COUNT);
}

/** Two more products for each, except that the input needs no gradient. */
function countTrainingFlops(size: Size, window: number): number {
  return 3 * countForwardFlops(size, window) - 2 * window * 3 * FEATURE_COUNT * SIZES[size][0];
}

/** The time that `flops` take at the rate of bare 256 × 256 products, the best that the SIMD kernel reaches. */
function createProductPeer(flops: number): Workload['peer'] {
  const [width, depth, rowCount] = [256, 4, 128];
  const time = async (): Promise<number> => {
    const createLayers = (): Dense[] =>
      Array.from({ length: depth }, () => new Dense({ units: width, inputShape: [width] }));
    const network = new Network(() => sequential({ layers: createLayers() }), undefined, 'simd', { threads: 1 });
    const x = createNoise(rowCount * width);
    const best = await measureBestTime(() => network.predict(x), 200);
    network.dispose();
    return (best * flops) / (2 * rowCount * width * width * depth);
  };
  return { name: 'bare SIMD products', time };
}

function createStepWorkload(size: Size, window: number, batchSize: number, threads: number = 1): Workload {
  const flops = batchSize * countTrainingFlops(size, window);
  const batchCount = Math.min(40, Math.ceil(FIT_FLOPS[size] / flops));
  const epochs = Math.max(1, Math.round(FIT_FLOPS[size] / flops / batchCount));
  return {
    name: `${size} step, window ${window}, batch ${batchSize}`,
    time: () => timeStep({ size, window, threads, backend: 'simd' }, { batchSize, batchCount, epochs }),
    peer: createProductPeer(flops),
  };
}

function createPredictionWorkload(size: Size, window: number, rowCount: number, threads: number = 1): Workload {
  const flops = rowCount * countForwardFlops(size, window);
  const repeats = Math.max(3, Math.min(100, 4e10 / flops));
  return {
    name: `${size} predict ${rowCount.toLocaleString('en')}, window ${window}`,
    time: () => timePrediction({ size, window, threads, backend: 'simd' }, rowCount, repeats),
    peer: createProductPeer(flops),
  };
}

const againstPytorch: Workload[] = [
  { ...createStepWorkload('compact', 9, 32), peer: 'compact-step', target: 5 },
  { ...createStepWorkload('paper', 9, 32), peer: 'paper-step', target: 1.2 },
  { ...createPredictionWorkload('compact', 9, 1), peer: 'compact-predict-1', target: 2 },
  { ...createPredictionWorkload('paper', 9, 1), peer: 'paper-predict-1', target: 2 },
  { ...createPredictionWorkload('compact', 9, 1000), peer: 'compact-predict-1000', target: 0.8 },
  { ...createPredictionWorkload('paper', 9, 1000), peer: 'paper-predict-1000', target: 0.6 },
];

const againstProducts: Workload[] = (['compact', 'paper'] as const).flatMap((size) => [
  ...[7, 32, 256].map((batchSize) => createStepWorkload(size, 9, batchSize)),
  createStepWorkload(size, 120, 32),
  ...[9, 120].map((window) => createPredictionWorkload(size, window, 1000)),
]);

async function compareThreadCounts(): Promise<string> {
  const createWorkloads = (threads: number): Workload[] =>
    (['compact', 'paper'] as const).flatMap((size) => [
      ...[32, 256].map((batchSize) => createStepWorkload(size, 9, batchSize, threads)),
      createPredictionWorkload(size, 9, 10_000, threads),
    ]);
  const [single, threaded] = [1, 2].map(createWorkloads);
  const rows = [];
  for (const [index, { name, time }] of single.entries()) {
    const [singleMs, threadedMs] = [await time(), await threaded[index].time()];
    rows.push([name, formatRounded(singleMs), formatRounded(threadedMs), formatRounded(singleMs / threadedMs, 'x')]);
  }
  return formatTimeTable(['Job', 'One thread, ms', 'Two threads, ms', 'Ratio'], rows);
}

/** Each figure has a process of its own, in which the runtime is compiled at its first use. */
function withWideVectors(measure: () => Promise<string>): () => Promise<string> {
  return () => {
    setFlagsFromString('--experimental-wasm-revectorize');
    return measure();
  };
}

export const figures: Figures = {
  peers: withWideVectors(() => timeWithPeers(againstPytorch)),
  narrow: () => timeWithPeers(againstPytorch.map(({ target: _target, ...workload }) => workload)),
  threads: withWideVectors(compareThreadCounts),
  shapes: withWideVectors(() => timeWithPeers(againstProducts)),
};
