// Decomposition, entropy and DFA beside emd and antropy, on the inputs and settings of `peers/time_peers.py`.
import { ceemdan, decomposeMultivariate, denoiseCausal, eemd, emd, hilbertSpectrum } from '@gold/eemd';
import * as threaded from '@gold/eemd/node';
import { fuzzyEntropy, permutationEntropy, rollingEntropy, sampleEntropy } from '@gold/entropy';
import { fractionalBrownianMotion, fractionalNoise, hurst, rollingHurst } from '@gold/hurst';
import type { Figures } from '../figure.ts';
import { measureBestTime } from '../measure.ts';
import { timeWithPeers, type Workload } from '../timing.ts';

const ENSEMBLE = { trials: 100, maxImfs: 6, siftings: 10 };
const CAUSAL = { window: 256, trials: 50 };
const LENGTHS = [1093, 20_000, 100_000];

const createNoise = (length: number): Float64Array => fractionalNoise(length, { hurst: 0.5 });
const createWalk = (length: number): Float64Array => fractionalBrownianMotion(length, { hurst: 0.5 });

function createTimer(
  createSignal: (length: number) => Float64Array,
  length: number,
  repeats: number,
  run: (signal: Float64Array) => unknown,
): () => Promise<number> {
  return () => {
    const signal = createSignal(length);
    return measureBestTime(() => run(signal), repeats);
  };
}

function listAntropyWorkloads(
  name: string,
  peer: string,
  target: number,
  createSignal: typeof createNoise,
  run: (signal: Float64Array) => unknown,
): Workload[] {
  return LENGTHS.map((length) => ({
    name: `${name}, ${length.toLocaleString('en')} points`,
    time: createTimer(createSignal, length, Math.ceil(500_000 / length), run),
    peer: `${peer}-${length}`,
    target,
  }));
}

function createThreadWorkload(
  name: string,
  length: number,
  repeats: number,
  runInline: (signal: Float64Array) => unknown,
  runThreaded: (signal: Float64Array) => unknown,
): Workload {
  return {
    name: `two threads: ${name}, ${length.toLocaleString('en')} points`,
    time: createTimer(createWalk, length, repeats, runThreaded),
    peer: { name: 'ours, one thread', time: createTimer(createWalk, length, repeats, runInline) },
    target: 1.7,
  };
}

/** A ratio near 1 means that time is in proportion to length. */
function createScalingWorkload(length: number): Workload {
  const run = (signal: Float64Array): unknown => eemd(signal, { ...ENSEMBLE, trials: 20 });
  return {
    name: `scaling: EEMD, 20 trials, ${length.toLocaleString('en')} points`,
    time: createTimer(createWalk, length, Math.max(2, 100_000 / length), run),
    peer: {
      name: 'ours at 1,000 points, scaled up',
      time: async () => ((await createTimer(createWalk, 1000, 50, run)()) * length) / 1000,
    },
  };
}

const peerWorkloads: Workload[] = [
  {
    name: 'EEMD, 1,093 points',
    time: createTimer(createWalk, 1093, 30, (x) => eemd(x, ENSEMBLE)),
    peer: 'eemd',
    target: 120,
  },
  {
    name: 'CEEMDAN, 1,093 points',
    time: createTimer(createWalk, 1093, 30, (x) => ceemdan(x, ENSEMBLE)),
    peer: 'eemd',
    target: 26,
  },
  {
    name: 'causal denoiser, 4,400 days',
    time: createTimer(createWalk, 4400, 2, (x) => denoiseCausal(x, CAUSAL)),
    peer: 'eemd',
    target: 1 / 7,
  },
  {
    name: 'causal denoiser, 4,400 days, 6 IMFs',
    time: createTimer(createWalk, 4400, 1, (x) => denoiseCausal(x, { ...CAUSAL, maxImfs: 6 })),
    peer: 'eemd',
    target: 1 / 7,
  },
  ...listAntropyWorkloads('sample entropy of noise', 'sampen', 5, createNoise, sampleEntropy),
  ...listAntropyWorkloads('sample entropy of a walk', 'sampen-walk', 5, createWalk, sampleEntropy),
  ...listAntropyWorkloads('DFA', 'dfa', 2, createNoise, (x) => hurst(x, { input: 'increments', method: 'dfa' })),
  ...listAntropyWorkloads('permutation entropy', 'permutation', 2, createNoise, permutationEntropy),
];

const scalingWorkloads: Workload[] = [
  ...[1093, 20_000].map((length) =>
    createThreadWorkload(
      'EEMD',
      length,
      Math.ceil(100_000 / length),
      (x) => eemd(x, ENSEMBLE),
      (x) => threaded.eemd(x, { ...ENSEMBLE, threads: 2 }),
    ),
  ),
  createThreadWorkload(
    'CEEMDAN',
    20_000,
    5,
    (x) => ceemdan(x, ENSEMBLE),
    (x) => threaded.ceemdan(x, { ...ENSEMBLE, threads: 2 }),
  ),
  createThreadWorkload(
    'causal denoiser',
    1000,
    3,
    (x) => denoiseCausal(x, CAUSAL),
    (x) => threaded.denoiseCausal(x, { ...CAUSAL, threads: 2 }),
  ),
  ...[10_000, 100_000, 1_000_000].map(createScalingWorkload),
];

const MEMD = { maxImfs: 6, directions: 32 };
const createChannels = (length: number): Float64Array[] =>
  [1, 2, 3].map((seed) => fractionalBrownianMotion(length, { hurst: 0.5, seed }));

function timeMultivariate(length: number): Promise<number> {
  const channels = createChannels(length);
  return measureBestTime(() => decomposeMultivariate(channels, MEMD), Math.max(2, 20_000 / length));
}

/** Each repeat has its own channels, since a processor learns the branches of a short signal that it sees again and again. */
function timeSeparateEmd(length: number): Promise<number> {
  const walks = Array.from({ length: 3 * MEMD.directions }, (_, seed) =>
    fractionalBrownianMotion(length, { hurst: 0.5, seed }),
  );
  return measureBestTime(() => walks.map((signal) => emd(signal, { maxImfs: MEMD.maxImfs })), 20);
}

const features: Workload[] = [
  {
    name: 'MEMD, 3 channels of 1,000 points, 6 IMFs',
    time: () => timeMultivariate(1000),
    peer: { name: 'our emd, 96 times', time: () => timeSeparateEmd(1000) },
  },
  ...[10_000, 100_000].map((length) => ({
    name: `scaling: MEMD, ${length.toLocaleString('en')} points`,
    time: () => timeMultivariate(length),
    peer: {
      name: 'ours at 1,000 points, scaled up',
      time: async () => ((await timeMultivariate(1000)) * length) / 1000,
    },
  })),
  {
    name: 'EMD and its Hilbert spectrum, 100,000 points',
    time: createTimer(createWalk, 100_000, 3, (x) => hilbertSpectrum(emd(x).imfs)),
  },
  { name: 'fuzzy entropy of noise, 43,000 points', time: createTimer(createNoise, 43_000, 2, fuzzyEntropy) },
  { name: 'rolling sample entropy, 4,400 days', time: createTimer(createNoise, 4400, 3, rollingEntropy) },
  {
    name: 'rolling Hurst exponent, 4,400 days',
    time: createTimer(createWalk, 4400, 3, (x) => rollingHurst(x, { input: 'levels' })),
  },
];

export const figures: Figures = {
  peers: () => timeWithPeers(peerWorkloads),
  scaling: () => timeWithPeers(scalingWorkloads),
  features: () => timeWithPeers(features),
};
