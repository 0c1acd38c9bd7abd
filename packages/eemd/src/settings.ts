import { checkChoice, checkInteger, checkNumber, DEFAULT_SEED, InputError } from '@gold/internal';

export const METHODS = ['emd', 'eemd', 'ceemdan', 'iceemdan', 'vmd'] as const;
export const END_RULES = ['linear', 'level', 'mirror'] as const;
export const STOP_RULES = ['fixed', 'sd', 'sNumber'] as const;

export type Method = (typeof METHODS)[number];
export type EndRule = (typeof END_RULES)[number];
export type StopRule = (typeof STOP_RULES)[number];

/** The longest signal, which needs about 1 GB. */
export const MAX_LENGTH: number = 2 ** 22;

/** VMD's bandwidth penalty in Dragomiretskiy and Zosso (2014). */
export const DEFAULT_ALPHA: number = 2000;

export interface EmdOptions {
  /** The most IMFs to extract, not counting the residue. Default: log2 of the length, rounded down; less one for EEMD. */
  maxImfs?: number;
  /** The siftings for each IMF (default 10), or their upper limit under another stop rule (default 100). */
  siftings?: number;
  /**
   * When the sifting of an IMF ends. Default `fixed`.
   * - `fixed`: after `siftings` rounds.
   * - `sd`: when a round takes away less than `sdThreshold` of the energy.
   * - `sNumber`: when the counts of extrema and zero crossings have stayed the same, and within one of each other,
   *   for `sNumber` rounds.
   */
  stop?: StopRule;
  /** Default 0.2. Giving it selects the `sd` rule. */
  sdThreshold?: number;
  /** Default 4. Giving it selects the `sNumber` rule. */
  sNumber?: number;
  /**
   * How an envelope continues past its outermost extremum. Under every rule it encloses the end sample.
   * - `linear` (default): along the line through its last two extrema.
   * - `level`: at the height of its last extremum.
   * - `mirror`: to its last extremum's reflection about the end.
   */
  ends?: EndRule;
}

export interface EnsembleOptions extends EmdOptions {
  /** The noisy copies to average. They come in pairs of opposite noise, so an even number leaves none behind. Default 100. */
  trials?: number;
  /** The added noise's standard deviation, as a fraction of the signal's. Default 0.2. */
  noise?: number;
  /** Default 1. The same seed gives the same bytes. */
  seed?: number;
}

export interface VmdOptions {
  /** The number of modes. Default 4. */
  maxImfs?: number;
  /** The penalty on a mode's bandwidth: its filter is 1 / (1 + alpha (f - centre)²), f in cycles a sample. Default 2,000. */
  alpha?: number;
  /**
   * The step that forces the modes to add up to the signal. Default 0, which leaves noise in the residue. On a noisy
   * signal with a large `alpha`, a positive step may keep the search from converging.
   */
  tau?: number;
  /** The search ends when a round changes the modes by less than this fraction of their energy. Default 1e-7. */
  tolerance?: number;
  /** Default 2,000. A quarter of random walks need more than 500 iterations, and one in thirty more than this. */
  maxIterations?: number;
}

export interface DecomposeOptions extends EnsembleOptions, VmdOptions {
  /** Default `eemd`. `iceemdan` is the improved CEEMDAN. */
  method?: Method;
}

export type Settings = Required<DecomposeOptions>;

function getDefaultImfs(method: Method, length: number): number {
  if (method === 'vmd') return 4;
  const octaves = Math.floor(Math.log2(length));
  return Math.max(1, method === 'eemd' ? octaves - 1 : octaves);
}

function inferStopRule({ sdThreshold, sNumber }: EmdOptions): StopRule {
  if (sdThreshold !== undefined) return 'sd';
  return sNumber === undefined ? 'fixed' : 'sNumber';
}

/** Checks the options for signals of `length` samples, and fills in the defaults. */
export function readSettings(caller: string, length: number, options: DecomposeOptions): Settings {
  const { method = 'eemd', maxImfs = getDefaultImfs(method, length), ends = 'linear' } = options;
  const {
    stop = inferStopRule(options),
    siftings = stop === 'fixed' ? 10 : 100,
    sdThreshold = 0.2,
    sNumber = 4,
  } = options;
  const { trials = 100, noise = 0.2, seed = DEFAULT_SEED } = options;
  const { alpha = DEFAULT_ALPHA, tau = 0, tolerance = 1e-7, maxIterations = 2000 } = options;
  checkChoice(caller, 'method', method, METHODS);
  checkInteger(caller, 'maxImfs', maxImfs, 1, 100);
  checkChoice(caller, 'ends', ends, END_RULES);
  checkChoice(caller, 'stop', stop, STOP_RULES);
  checkInteger(caller, 'siftings', siftings, 1, 100_000);
  checkNumber(caller, 'sdThreshold', sdThreshold, 0);
  checkInteger(caller, 'sNumber', sNumber, 1);
  checkInteger(caller, 'trials', trials, 1, 100_000);
  checkNumber(caller, 'noise', noise, 0, 10);
  checkInteger(caller, 'seed', seed);
  checkNumber(caller, 'alpha', alpha, 0);
  checkNumber(caller, 'tau', tau, 0, 2);
  checkNumber(caller, 'tolerance', tolerance, 0);
  checkInteger(caller, 'maxIterations', maxIterations, 1, 100_000);
  checkSize(caller, 'maxImfs', maxImfs, length, 2 ** 27);
  if (method.endsWith('ceemdan')) checkSize(caller, 'trials', trials, length, 2 ** 28);
  return {
    method,
    maxImfs,
    ends,
    stop,
    siftings,
    sdThreshold,
    sNumber,
    trials,
    noise,
    seed,
    alpha,
    tau,
    tolerance,
    maxIterations,
  };
}

/** Refuses work that would hold more than `limit` numbers in memory. */
export function checkSize(caller: string, name: string, count: number, length: number, limit: number): void {
  if (count * length <= limit) return;
  throw new InputError(
    `${caller}: ${name} can be at most ${Math.floor(limit / length)} for ${length} samples, got ${count}`,
  );
}

/** Roughly how many samples are sifted to get `imfs` IMFs from one signal. */
export function estimateSiftingCost(settings: Settings, length: number, imfs: number): number {
  return length * imfs * (settings.stop === 'fixed' ? settings.siftings : 10);
}
