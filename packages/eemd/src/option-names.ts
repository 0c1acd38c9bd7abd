import { checkOptions } from '@gold/internal';

const EMD = ['maxImfs', 'siftings', 'stop', 'sdThreshold', 'sNumber', 'ends'];
const ENSEMBLE = [...EMD, 'trials', 'noise', 'seed'];
const VMD = ['maxImfs', 'alpha', 'tau', 'tolerance', 'maxIterations'];
const DECOMPOSE = ['method', ...new Set([...ENSEMBLE, ...VMD])];
const DENOISE = [...DECOMPOSE, 'hurstThreshold', 'entropyThreshold', 'hurstRange', 'rule'];

const OPTION_NAMES = {
  emd: EMD,
  eemd: ENSEMBLE,
  ceemdan: ENSEMBLE,
  iceemdan: ENSEMBLE,
  vmd: VMD,
  decompose: DECOMPOSE,
  decomposeCausal: [...DECOMPOSE, 'window', 'from'],
  createDecomposer: [...DECOMPOSE, 'window'],
  resumeDecomposer: [...DECOMPOSE, 'window'],
  decomposeMultivariate: ['maxImfs', 'siftings', 'ends', 'directions', 'noiseChannels', 'noise', 'seed'],
  denoise: DENOISE,
  denoiseCausal: [...DENOISE, 'window', 'from'],
  createDenoiser: [...DENOISE, 'window'],
  resumeDenoiser: [...DENOISE, 'window'],
};

/** Our option for each name that PyEMD, emd, libeemd or vmdpy uses. */
const OPTION_ALIASES = {
  max_imf: 'maxImfs',
  num_imfs: 'maxImfs',
  K: 'maxImfs',
  FIXE: 'siftings',
  FIXE_H: 'sNumber',
  num_siftings: 'siftings',
  sd_thresh: 'sdThreshold',
  ensemble_size: 'trials',
  nensembles: 'trials',
  noise_width: 'noise',
  noise_strength: 'noise',
  ensemble_noise: 'noise',
  epsilon: 'noise',
  rng_seed: 'seed',
  noise_seed: 'seed',
  random_state: 'seed',
  tol: 'tolerance',
  max_iter: 'maxIterations',
  parallel: 'threads',
  processes: 'threads',
  nprocesses: 'threads',
  workers: 'threads',
};

/** A public function that takes options. */
export type Caller = keyof typeof OPTION_NAMES;

/** Refuses every option that is neither one of `caller`'s nor in `extraNames`. */
export function checkOptionNames(caller: Caller, options: object, extraNames: readonly string[] = []): void {
  checkOptions(caller, options as Record<string, unknown>, [...OPTION_NAMES[caller], ...extraNames], OPTION_ALIASES);
}
