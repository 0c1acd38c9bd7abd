import { chiSquaredCdf } from '@gold/internal/distributions';

export interface TestResult {
  statistic: number;
  /** The probability of a statistic at least this extreme under the null hypothesis. */
  pValue: number;
}

export function chiSquaredTest(statistic: number, degrees: number): TestResult {
  return { statistic: Math.max(0, statistic), pValue: 1 - chiSquaredCdf(statistic, degrees) };
}
