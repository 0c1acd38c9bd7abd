import type { ReadSeriesOptions } from '@gold/series';

export type Action = 'decompose' | 'train' | 'forecast';

export interface ForecastOptions {
  horizon?: number;
  season?: number;
  /** Default: `webgpu` if the browser has a hardware adapter, and else `simd`. */
  backend?: 'webgpu' | 'simd';
}

export interface Task {
  action: Action;
  /** Without one, the prices are simulated. */
  file?: File;
  readOptions: ReadSeriesOptions;
  forecastOptions: ForecastOptions;
}

/** Progress, until there is a page or a failure. */
export interface Reply {
  status: string;
  page?: string;
  failed?: boolean;
}
