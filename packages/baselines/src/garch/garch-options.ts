import { checkChoice, checkInteger, DEFAULT_SEED } from '@gold/internal';
import type { ForecastOptions } from '../forecast-options.ts';
import { readMaxIterations, type SolverOptions } from '../solver-options.ts';

export interface GarchOptions extends SolverOptions {
  /** Default: 'student'. */
  errors?: 'normal' | 'student';
  /** GJR-GARCH, in which negative and positive shocks change the variance by different amounts. Default: false. */
  asymmetric?: boolean;
}

export interface GarchForecastOptions extends ForecastOptions {
  /** Of the simulation behind horizons above 1. */
  seed?: number;
}

export const GARCH_OPTIONS = ['errors', 'asymmetric', 'maxIterations'] as const;

export function readGarchOptions(caller: string, options: GarchOptions): Required<GarchOptions> {
  const { errors = 'student', asymmetric = false } = options;
  checkChoice(caller, 'errors', errors, ['normal', 'student']);
  checkChoice(caller, 'asymmetric', asymmetric, [true, false]);
  return { errors, asymmetric, maxIterations: readMaxIterations(caller, options) };
}

export function readSeed(caller: string, { seed = DEFAULT_SEED }: GarchForecastOptions): number {
  checkInteger(caller, 'seed', seed);
  return seed;
}
