import { createRandom } from '@gold/internal';
import { dailySeries } from '@gold/series';
import { expect, test, vi } from 'vitest';
import { backtest, forecast } from '../src/index.ts';
import { createRandomWalk, listWeekdays, SMALL_SETTINGS } from './markets.ts';

const solver = vi.hoisted(() => ({ maxIterations: undefined }));

// The real solvers, under an iteration limit that a test can lower.
vi.mock('@gold/baselines', async (importOriginal) => {
  const baselines = await importOriginal();
  return {
    ...baselines,
    fitGarch: (returns, options) => baselines.fitGarch(returns, { ...options, ...solver }),
    fitArimaGarch: (returns, options) => baselines.fitArimaGarch(returns, { ...options, ...solver }),
    fitLinear: (x, y, options) => baselines.fitLinear(x, y, { ...options, ...solver }),
  };
});

const dates = listWeekdays(600);

test.each(['garch', 'arima-garch', 'linear', 'qrlstm'])('%s says when its solver did not converge', async (model) => {
  const study = { ...SMALL_SETTINGS, denoise: { enabled: false }, target: { series: createRandomWalk(dates) } };
  const collectNotes = async (run, options) =>
    (await run(study, { models: [model], ...options })).notes.filter((note) => note.includes('before it converged'));
  const expected = [expect.stringMatching(new RegExp(`^${model}, in \\d+ of \\d+ fits`))];
  solver.maxIterations = 1;
  try {
    expect(await collectNotes(forecast)).toEqual(expected);
    expect(await collectNotes(backtest, { from: '2018-02-01', details: false })).toEqual(expected);
  } finally {
    solver.maxIterations = undefined;
  }
  expect(await collectNotes(forecast)).toEqual([]);
});

test("on a price that is unchanged on most days, each GARCH's lowest quantile is near the naive one", async () => {
  const random = createRandom(5);
  let price = 100;
  const prices = dates.map(() => {
    if (random.uniform() < 0.4) price *= Math.exp(0.01 * random.normal());
    return price;
  });
  const study = { target: { series: dailySeries(dates, prices) } };
  const computeLoss = async (model) =>
    price - (await forecast(study, { models: [model] })).forecasts[0].quantiles[0.05];
  const naiveLoss = await computeLoss('naive');
  for (const model of ['garch', 'gjr-garch', 'arima-garch']) {
    const ratio = (await computeLoss(model)) / naiveLoss;
    expect(ratio).toBeGreaterThan(0.5);
    expect(ratio).toBeLessThan(2);
  }
});
