import type { BackendChoice } from '@gold/tfjs-runtime';
import type { CustomLayers } from './custom-layers.ts';

/** The options that a saved model does not hold, and that its loader takes again. */
export interface RuntimeOptions {
  /** `auto`, the default, takes `simd` unless the job is large and a GPU proves faster. */
  backend?: BackendChoice;
  /** The most threads of a large fit or prediction on `simd`. Default: one for each core, up to 8. */
  threads?: number;
  /** Your own layers, after the input or before the output layer. */
  customLayers?: CustomLayers;
}

export const RUNTIME_OPTION_NAMES = ['backend', 'threads', 'customLayers'] as const;
