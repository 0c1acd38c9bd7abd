import { LuDecomposition, Matrix } from 'ml-matrix';
import type { Arma } from './model.ts';

/**
 * The stationary autoregression with these partial autocorrelations, by the Durbin-Levinson recursion. Searching over
 * them, each between -1 and 1, reaches every stationary model and no other (Monahan 1984).
 */
export function convertPartials(partials: number[]): number[] {
  return partials.reduce<number[]>(
    (ar, partial) => [...ar.map((value, i) => value - partial * ar[ar.length - 1 - i]), partial],
    [],
  );
}

/** The effect of one unit of shock on its own row and on the `count - 1` rows after it. */
export function computeImpulseResponse({ ar, ma }: Arma, count: number): number[] {
  const response = [1];
  for (let lag = 1; lag < count; lag++) {
    response.push(ar.reduce((sum, value, i) => sum + value * (response[lag - 1 - i] ?? 0), ma[lag - 1] ?? 0));
  }
  return response;
}

/**
 * For shocks of unit variance, the stationary covariance of the process with each entry of its state (Harvey's form):
 * entry `i` of the state is what the rows and shocks so far add directly to the value `i` rows later.
 * NaN where the process is too near a unit root to have one.
 */
export function computeStateCovariances(arma: Arma, size: number): number[] {
  const { ar, ma } = arma;
  const response = computeImpulseResponse(arma, ma.length + 1);
  const sumShockTerms = (lag: number): number =>
    [1, ...ma].slice(lag).reduce((sum, value, j) => sum + value * response[j], 0);

  const equations = Matrix.eye(ar.length + 1);
  for (let lag = 0; lag <= ar.length; lag++) {
    ar.forEach((value, i) => {
      const other = Math.abs(lag - i - 1);
      equations.set(lag, other, equations.get(lag, other) - value);
    });
  }
  const system = new LuDecomposition(equations);
  if (system.isSingular()) return new Array<number>(size).fill(Number.NaN);
  const known = Array.from({ length: ar.length + 1 }, (_, lag) => sumShockTerms(lag));
  const autocovariances = system.solve(Matrix.columnVector(known)).getColumn(0);
  return Array.from({ length: size }, (_, i) =>
    ar.slice(i).reduce((sum, value, j) => sum + value * autocovariances[j + 1], sumShockTerms(i)),
  );
}
