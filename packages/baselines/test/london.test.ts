import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { mean } from '@gold/internal';
import { describe, expect, test } from 'vitest';
import { fitGarch, predictGarch } from '../src/index.ts';
import { matchCloseTo } from './helpers.ts';
import fits from './references/london.json';

const folder = process.env.GOLD_DATA;

/** Daily log returns in percent, from 2000 until the start of a year. */
function getEarlierReturns(year) {
  const rows = JSON.parse(readFileSync(join(folder, 'gold', 'lbma_gold_pm.json'), 'utf8'));
  const prices = rows.filter(({ d, v }) => d >= '2000' && d < year && v[0]).map(({ v }) => v[0]);
  return prices.slice(1).map((price, t) => 100 * Math.log(price / prices[t]));
}

describe.skipIf(!folder)('on the London gold fix', () => {
  test.each([false, true])("GARCH equals arch's (asymmetric: %s)", (asymmetric) => {
    const model = fitGarch(getEarlierReturns('2018'), { asymmetric });
    const { parameters, logLikelihood } = fits[Number(asymmetric)];
    const ours = [model.mean, model.omega, model.alpha, ...(asymmetric ? [model.gamma] : []), model.beta, model.nu];
    expect(ours).toEqual(matchCloseTo(parameters, 4));
    expect(model.logLikelihood).toBeCloseTo(logLikelihood, 5);
  });

  test.each([1, 5, 10, 20])(
    'fitted before 2010, its 90 percent interval covers the years to 2017 at horizon %d',
    (horizon) => {
      const [past, all] = ['2010', '2018'].map(getEarlierReturns);
      const bounds = predictGarch(fitGarch(past), all, { horizon, levels: [0.05, 0.95] });
      const covered = [...all.keys()].slice(past.length, -horizon).map((t) => {
        const sum = horizon * mean(all.slice(t + 1, t + 1 + horizon));
        return sum > bounds[2 * t] && sum < bounds[2 * t + 1];
      });
      expect(Math.abs(mean(covered) - 0.9)).toBeLessThan(0.04);
    },
  );
});
