import {
  Attention,
  BatchNorm,
  Concatenate,
  Conv1d,
  chain,
  Dropout,
  Gru,
  LastStep,
  Lstm,
  MaxPool1d,
} from '@gold/tfjs-runtime';
import { layers, type SymbolicTensor } from '@tensorflow/tfjs-layers';

export const SIZES = {
  compact: { filters: [32, 16], units: [32, 16] },
  paper: { filters: [128, 64], units: [256, 128] },
} as const;

/** Small first weights let the few inputs that matter stand out sooner; the next layer restores the signal's size. */
const GAINS = [0.3, 2];
/** Our fits are short, so the running statistics must follow the batches closely. */
const MOMENTUM = 0.9;

/** The layers of a CNN-QRLSTM or one of its relatives. `QrlstmOptions` describes each field. */
export interface EncoderConfig {
  window: number;
  filters: readonly number[];
  units: readonly number[];
  cell: 'lstm' | 'gru';
  bidirectional: boolean;
  batchNorm: boolean;
  attention: boolean;
  dropout: number;
}

type SeedGenerator = () => number;

/** The steps of the window that make one step of the recurrent layers. */
export function getPoolSize({ window, filters }: EncoderConfig): number {
  return filters.length > 0 ? Math.min(2, window) : 1;
}

function createConvolutions(config: EncoderConfig, nextSeed: SeedGenerator): Conv1d[] {
  const last = config.filters.length - 1;
  return config.filters.map((filters, i) => {
    // Pooling an odd window must drop a step: the oldest, since the newest is the most informative.
    const crop = i === last ? config.window % getPoolSize(config) : 0;
    return new Conv1d({ filters, kernelSize: 3, relu: true, gain: last > 0 ? GAINS[i] : 1, crop, seed: nextSeed() });
  });
}

function applyBatchNorm(x: SymbolicTensor, { batchNorm }: EncoderConfig): SymbolicTensor {
  return batchNorm ? chain(x, new BatchNorm({ momentum: MOMENTUM })) : x;
}

function applyDropout(x: SymbolicTensor, { dropout }: EncoderConfig, nextSeed: SeedGenerator): SymbolicTensor {
  return chain(x, new Dropout({ rate: dropout, seed: nextSeed() }));
}

function applyRecurrentLayers(start: SymbolicTensor, config: EncoderConfig, nextSeed: SeedGenerator): SymbolicTensor {
  const Cell = config.cell === 'gru' ? Gru : Lstm;
  return config.units.reduce((x, units, i) => {
    const isInner = i < config.units.length - 1;
    const applyCell = (reverse: boolean): SymbolicTensor =>
      chain(x, new Cell({ units, returnSequences: isInner || config.attention, reverse, seed: nextSeed() }));
    const y = applyBatchNorm(
      config.bidirectional ? chain([applyCell(false), applyCell(true)], new Concatenate()) : applyCell(false),
      config,
    );
    return isInner && config.filters.length === 0 ? applyDropout(y, config, nextSeed) : y;
  }, start);
}

/** The network up to its attention: `featureMaps` come before pooling, and `states` are the last layer's. */
export function buildTrunk(
  x: SymbolicTensor,
  config: EncoderConfig,
  nextSeed: SeedGenerator,
): Record<'featureMaps' | 'states', SymbolicTensor> {
  if (config.filters.length === 0) return { featureMaps: x, states: applyRecurrentLayers(x, config, nextSeed) };
  const featureMaps = chain(x, ...createConvolutions(config, nextSeed));
  const pooled = applyBatchNorm(chain(featureMaps, new MaxPool1d({ poolSize: getPoolSize(config) })), config);
  if (config.units.length === 0) return { featureMaps, states: pooled };
  return { featureMaps, states: applyRecurrentLayers(applyDropout(pooled, config, nextSeed), config, nextSeed) };
}

/** Convolutions and a pool, recurrent layers, attention over time and dropout: from a sequence to a vector. */
export function buildEncoder(x: SymbolicTensor, config: EncoderConfig, nextSeed: SeedGenerator): SymbolicTensor {
  const { featureMaps, states } = buildTrunk(x, config, nextSeed);
  let summary = states;
  if (config.units.length === 0) summary = chain(states, layers.flatten());
  else if (config.attention) summary = chain(states, new LastStep());
  if (config.attention) {
    // Pooling and attention both mix the newest step with older ones, so the output also reads it directly.
    const parts = [chain(states, new Attention({ seed: nextSeed() })), summary, chain(featureMaps, new LastStep())];
    summary = chain(parts, new Concatenate());
  }
  return applyDropout(summary, config, nextSeed);
}
