import { checkLevels, checkNoOptions } from '@gold/internal';
import { readEvents } from './read-columns.ts';
import { chiSquaredTest, type TestResult } from './test-result.ts';

export interface Christoffersen extends TestResult {
  /** The part that tests only whether breaches come in clusters. */
  independence: TestResult;
}

/** The log likelihood of some successes and failures at a rate; by default at the rate that suits them best. */
function computeLogLikelihood(
  successes: number,
  failures: number,
  rate: number = successes / (successes + failures),
): number {
  return (successes > 0 ? successes * Math.log(rate) : 0) + (failures > 0 ? failures * Math.log1p(-rate) : 0);
}

function computeRateStatistic(caller: string, events: Uint8Array, rate: number): number {
  checkLevels(caller, 'rate', [rate]);
  const successes = events.reduce((sum, event) => sum + event, 0);
  return (
    2 *
    (computeLogLikelihood(successes, events.length - successes) -
      computeLogLikelihood(successes, events.length - successes, rate))
  );
}

/**
 * Kupiec's test that breaches of a value at risk, or of an interval, come at the nominal rate. It takes them to be
 * independent, which those of overlapping forecasts are not: use `coverageBand` there.
 *
 * @example kupiec(losses.map((loss, t) => loss > valueAtRisk[t]), 0.01)
 */
export function kupiec(breaches: ArrayLike<boolean | number>, rate: number): TestResult {
  checkNoOptions('kupiec', arguments[2]);
  return chiSquaredTest(computeRateStatistic('kupiec', readEvents('kupiec', 'breaches', breaches), rate), 1);
}

/** Christoffersen's test of conditional coverage: breaches come at the nominal rate, and one does not predict the next. */
export function christoffersen(breaches: ArrayLike<boolean | number>, rate: number): Christoffersen {
  checkNoOptions('christoffersen', arguments[2]);
  const events = readEvents('christoffersen', 'breaches', breaches);
  const pairs = [0, 0, 0, 0];
  for (let i = 1; i < events.length; i++) pairs[2 * events[i - 1] + events[i]]++;
  const [noneToNone, noneToBreach, breachToNone, breachToBreach] = pairs;
  const clustering =
    2 *
    (computeLogLikelihood(noneToBreach, noneToNone) +
      computeLogLikelihood(breachToBreach, breachToNone) -
      computeLogLikelihood(noneToBreach + breachToBreach, noneToNone + breachToNone));
  return {
    ...chiSquaredTest(computeRateStatistic('christoffersen', events, rate) + clustering, 2),
    independence: chiSquaredTest(clustering, 1),
  };
}
