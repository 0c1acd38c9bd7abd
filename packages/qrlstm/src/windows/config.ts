import {
  checkChoice,
  checkInteger,
  checkLevels,
  checkNumber,
  checkOptions,
  DEFAULT_LEVELS,
  DEFAULT_SEED,
  InputError,
} from '@gold/internal';
import { BACKENDS } from '@gold/tfjs-runtime';
import { SIZES } from '../network/cnn-qrlstm.ts';
import { listCustomPositions } from '../network/custom-layers.ts';
import { RUNTIME_OPTION_NAMES, type RuntimeOptions } from '../network/runtime-options.ts';

const MAX_WINDOW = 4096;
const MAX_FEATURES = 4096;
const MAX_HORIZONS = 1024;
const MAX_LAYERS = 8;
const MAX_WIDTH = 1024;

export interface QrlstmOptions extends RuntimeOptions {
  /** Time steps in a row of input, oldest first. At most 4,096. */
  window: number;
  /** Values at each step. At most 4,096. */
  features: number;
  /** Rising levels between 0 and 1. Default 0.05, 0.25, 0.5, 0.75 and 0.95. */
  quantiles?: readonly number[];
  /** Targets for each row, such as the returns over 1, 5 and 20 days. Default 1. */
  horizons?: number;
  /** Default `pinball`. With `squared` the network predicts the mean, and takes no quantiles. */
  loss?: 'pinball' | 'squared';
  /** Gives the default filters, units and learning rate. Default `compact`. */
  size?: keyof typeof SIZES;
  /** Of each convolution. With none, the recurrent layers read the window itself. */
  filters?: readonly number[];
  /** Of each recurrent layer. With none, the output reads all pooled steps. */
  units?: readonly number[];
  /** The kind of recurrent layer. Default `lstm`. */
  cell?: 'lstm' | 'gru';
  /** Each recurrent layer also reads the window backwards, with as many units again. Default false. */
  bidirectional?: boolean;
  /** Batch normalisation follows the pool and each recurrent layer. Default false. */
  batchNorm?: boolean;
  /** The output sees attention over time and the newest step, besides the last state. Default true. */
  attention?: boolean;
  /** The rate before the output, and after the pool or, without one, between the recurrent layers. Default 0.1. */
  dropout?: number;
  /** Fixes the initial weights, the order of the rows and the dropout masks. Default 1. */
  seed?: number;
  /**
   * With `auto`, the default, a feature that trends over the training rows is measured from its newest value in each
   * window, and so are targets that follow it. `global` only standardises each feature over the training rows.
   */
  scaling?: 'auto' | 'global';
}

const OPTION_NAMES = [
  'window',
  'features',
  'quantiles',
  'horizons',
  'loss',
  'size',
  'filters',
  'units',
  'cell',
  'bidirectional',
  'batchNorm',
  'attention',
  'dropout',
  'seed',
  'scaling',
  ...RUNTIME_OPTION_NAMES,
] as const;

/** All that defines a network. */
export type QrlstmConfig = Readonly<Required<Omit<QrlstmOptions, keyof RuntimeOptions>>>;

/** One for each quantile, or else only the mean. */
export function countOutputsPerHorizon({ quantiles }: QrlstmConfig): number {
  return Math.max(1, quantiles.length);
}

function readWidths(caller: string, name: string, widths: readonly number[]): number[] {
  if (!Array.isArray(widths) || widths.length > MAX_LAYERS) {
    throw new InputError(`${caller}: ${name} must list the widths of at most ${MAX_LAYERS} layers, such as [32, 16]`);
  }
  for (const [i, width] of widths.entries()) checkInteger(caller, `${name}[${i}]`, width, 1, MAX_WIDTH);
  return [...widths];
}

type Layers = Pick<QrlstmConfig, 'size' | 'filters' | 'units' | 'cell' | 'bidirectional' | 'batchNorm'>;

function resolveLayers(caller: string, options: QrlstmOptions): Layers {
  const { size = 'compact', cell = 'lstm', bidirectional = false, batchNorm = false } = options;
  checkChoice(caller, 'size', size, Object.keys(SIZES));
  checkChoice(caller, 'cell', cell, ['lstm', 'gru']);
  checkChoice(caller, 'bidirectional', bidirectional, [true, false]);
  checkChoice(caller, 'batchNorm', batchNorm, [true, false]);
  const filters = readWidths(caller, 'filters', options.filters ?? SIZES[size].filters);
  const units = readWidths(caller, 'units', options.units ?? SIZES[size].units);
  if (filters.length + units.length === 0) throw new InputError(`${caller}: filters and units cannot both be empty`);
  if (units.length === 0 && (cell !== 'lstm' || bidirectional)) {
    throw new InputError(`${caller}: cell and bidirectional describe recurrent layers, but units is empty`);
  }
  return { size, filters, units, cell, bidirectional, batchNorm };
}

function resolveOutputs(caller: string, options: QrlstmOptions): Pick<QrlstmConfig, 'quantiles' | 'horizons' | 'loss'> {
  const { horizons = 1, loss = 'pinball', quantiles = loss === 'squared' ? [] : DEFAULT_LEVELS } = options;
  checkInteger(caller, 'horizons', horizons, 1, MAX_HORIZONS);
  checkChoice(caller, 'loss', loss, ['pinball', 'squared']);
  if (loss === 'pinball') checkLevels(caller, 'quantiles', quantiles);
  else if (quantiles?.length !== 0)
    throw new InputError(`${caller}: the squared loss gives the mean; leave out quantiles`);
  return { quantiles: Array.from(quantiles), horizons, loss };
}

export function resolveConfig(caller: string, options: QrlstmOptions): QrlstmConfig {
  checkOptions(caller, options, OPTION_NAMES, { levels: 'quantiles', horizon: 'horizons' });
  const { window, features, attention = true } = options ?? {};
  const { dropout = 0.1, seed = DEFAULT_SEED, scaling = 'auto', backend = 'auto' } = options ?? {};
  checkInteger(caller, 'window', window, 1, MAX_WINDOW);
  checkInteger(caller, 'features', features, 1, MAX_FEATURES);
  checkChoice(caller, 'attention', attention, [true, false]);
  checkNumber(caller, 'dropout', dropout, 0, 0.99);
  checkInteger(caller, 'seed', seed);
  checkChoice(caller, 'scaling', scaling, ['auto', 'global']);
  listCustomPositions(caller, options.customLayers);
  checkChoice(caller, 'backend', backend, BACKENDS);
  return {
    window,
    features,
    ...resolveOutputs(caller, options),
    ...resolveLayers(caller, options),
    attention,
    dropout,
    seed,
    scaling,
  };
}
