import { checkInteger } from '@gold/internal';

export interface SolverOptions {
  /** The iteration limit of each search. Default: 500. */
  maxIterations?: number;
}

export interface Convergence {
  /** False if the search stopped before it met its tolerance. The model then holds the best parameters found. */
  converged: boolean;
}

/** Typical fits take 10 to 60 iterations, and an ARMA whose roots nearly cancel a few hundred. */
const DEFAULT_MAX_ITERATIONS = 500;

export function readMaxIterations(caller: string, { maxIterations = DEFAULT_MAX_ITERATIONS }: SolverOptions): number {
  checkInteger(caller, 'maxIterations', maxIterations, 1, 100_000);
  return maxIterations;
}
