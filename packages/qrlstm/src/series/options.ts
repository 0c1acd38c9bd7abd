import {
  checkChoice,
  checkInteger,
  checkLevels,
  checkNumber,
  DEFAULT_LEVELS,
  DEFAULT_SEED,
  InputError,
} from '@gold/internal';
import { RUNTIME_OPTION_NAMES, type RuntimeOptions } from '../network/runtime-options.ts';
import { detectSeason } from './detect-season.ts';
import { COVARIATE_OPTION_NAMES, type Covariates, type Series } from './panel.ts';

export const ARCHITECTURES = ['local', 'linear', 'dense', 'cnn-qrlstm'] as const;
export type Architecture = (typeof ARCHITECTURES)[number];

const MAX_HORIZON = 1024;
const MAX_SEASON = 2048;
const MAX_WINDOW = 4096;
const MAX_LEVEL_COUNT = 99;
export const MAX_NETWORK_COUNT = 16;
/** The default window covers this many seasons and this many horizons, within the two bounds. */
const DEFAULT_WINDOW = { seasonCount: 8, horizonCount: 4, minimum: 64, maximum: 512 };

export interface SeriesProgress {
  /** `selection` trains without the held-out windows, and `refit` trains the chosen architecture on all windows. */
  stage: 'selection' | 'refit';
  architecture: Architecture;
  /** The index of the network in its ensemble. */
  networkIndex: number;
  /** The optimizer steps of this network so far. Early stopping may end it before `maxSteps`. */
  step: number;
  maxSteps: number;
  /** Mean pinball losses, in units of each window's scale. */
  loss: number;
  validationLoss?: number;
}

export interface FitSeriesOptions extends Covariates, RuntimeOptions {
  /** The number of steps to forecast. At most 1,024. */
  horizon: number;
  /** The length of a cycle in steps, or 1 for none. At most 2,048. Default: detected from the series. */
  season?: number;
  /** Rising levels between 0 and 1. Default 0.05, 0.25, 0.5, 0.75 and 0.95. */
  quantiles?: readonly number[];
  /** Fixes the initial weights and the sampling of windows. Default 1. */
  seed?: number;
  /** The steps of history that a forecast reads, rounded up to whole seasons. At most 4,096. Default: from the data. */
  window?: number;
  /** `auto`, the default, takes the best of `local`, `linear` and `dense` on the held-out windows. */
  architecture?: Architecture | 'auto';
  /** The most optimizer steps of one network. Default: from the sizes of the data and the network, 200 to 4,000. */
  maxSteps?: number;
  /** The number of networks whose outputs are averaged. Default 3, and 1 for `local` and `linear`. */
  networks?: number;
  /** The last fraction of each series that is held out for selection and calibration, from 0.01 to 0.5. Default 0.15. */
  validation?: number;
  /** Default true: a forecast without a network is used if it is better on the held-out windows. */
  fallback?: boolean;
  /** Called, and awaited, every few optimizer steps. */
  onProgress?: (progress: SeriesProgress) => unknown;
  /** Rejects the fit with the signal's reason. */
  signal?: AbortSignal;
}

export const FIT_SERIES_OPTION_NAMES = [
  'horizon',
  'season',
  'quantiles',
  'seed',
  'window',
  'architecture',
  'maxSteps',
  'networks',
  'validation',
  'fallback',
  'onProgress',
  'signal',
  ...COVARIATE_OPTION_NAMES,
  ...RUNTIME_OPTION_NAMES,
] as const;

/** The settings that a fitted model keeps, with their defaults resolved. */
export interface SeriesConfig {
  readonly horizon: number;
  readonly season: number;
  readonly window: number;
  readonly quantiles: readonly number[];
  readonly seed: number;
}

/** At most half of the median series, so that most training windows are full. */
function chooseWindow(series: readonly Series[], horizon: number, season: number): number {
  const { seasonCount, horizonCount, minimum, maximum } = DEFAULT_WINDOW;
  const medianLength = Float64Array.from(series, ({ length }) => length).sort()[series.length >> 1];
  const length = Math.min(Math.max(minimum, seasonCount * season, horizonCount * horizon), maximum, medianLength / 2);
  return season * Math.max(season > 1 ? 2 : 8, Math.floor(length / season));
}

/** Checks the settings, and derives those that are absent from `series`. */
export function resolveSeriesConfig(
  caller: string,
  options: Pick<FitSeriesOptions, keyof SeriesConfig>,
  series: readonly Series[],
): SeriesConfig {
  const { horizon, quantiles = DEFAULT_LEVELS, seed = DEFAULT_SEED } = options;
  checkInteger(caller, 'horizon', horizon, 1, MAX_HORIZON);
  checkLevels(caller, 'quantiles', quantiles);
  checkInteger(caller, 'the number of quantiles', quantiles.length, 1, MAX_LEVEL_COUNT);
  checkInteger(caller, 'seed', seed);
  const { season = detectSeason(series) } = options;
  checkInteger(caller, 'season', season, 1, MAX_SEASON);
  const { window = chooseWindow(series, horizon, season) } = options;
  checkInteger(caller, 'window', window, 1, MAX_WINDOW);
  const roundedWindow = season * Math.max(2, Math.ceil(window / season));
  checkInteger(caller, 'window, rounded up to whole seasons,', roundedWindow, 1, MAX_WINDOW);
  return { horizon, season, window: roundedWindow, quantiles: Array.from(quantiles), seed };
}

export type TrainingSettings = FitSeriesOptions &
  Required<Pick<FitSeriesOptions, 'architecture' | 'validation' | 'fallback'>>;

export function resolveTrainingSettings(caller: string, options: FitSeriesOptions): TrainingSettings {
  const { architecture = 'auto', validation = 0.15, fallback = true, maxSteps, networks, onProgress, signal } = options;
  checkChoice(caller, 'architecture', architecture, ['auto', ...ARCHITECTURES]);
  checkNumber(caller, 'validation', validation, 0.01, 0.5);
  checkChoice(caller, 'fallback', fallback, [true, false]);
  if (options.threads !== undefined) checkInteger(caller, 'threads', options.threads, 1);
  if (maxSteps !== undefined) checkInteger(caller, 'maxSteps', maxSteps, 1);
  if (networks !== undefined) checkInteger(caller, 'networks', networks, 1, MAX_NETWORK_COUNT);
  if (onProgress !== undefined && typeof onProgress !== 'function')
    throw new InputError(`${caller}: onProgress must be a function`);
  if (signal !== undefined && !(signal instanceof AbortSignal))
    throw new InputError(`${caller}: signal must be an AbortSignal`);
  return { ...options, architecture, validation, fallback };
}

/** The levels that are learned: the caller's and the median, which calibration and evaluation need. */
export function listModelLevels({ quantiles }: SeriesConfig): number[] {
  return [...new Set([...quantiles, 0.5])].sort((left, right) => left - right);
}
