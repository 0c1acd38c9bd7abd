import { expect, test } from 'vitest';
import { audit, backtest, forecast, forecastSplit, scoreTexts, simulateMarket, train, tune } from '../src/index.ts';

const study = simulateMarket({ days: 200 });
const { spot } = study.inputs;

test.each([
  ['horizons', () => forecast(study, { horizon: 5 })],
  ['quantiles', () => backtest(study, { levels: [0.5] })],
  ['models', () => audit(study, { model: ['naive'] })],
  ['trainWindow', () => train(study, { train_window: 100 })],
  ['trials', () => tune(study, { trails: 2 })],
  ['seeds', () => forecast(study, { network: { seed: 1 } })],
  ['executor', () => forecastSplit({}, { executer: {} })],
  ['lexicons', () => scoreTexts([], { lexicon: [] })],
  ['days', async () => simulateMarket({ day: 10 })],
  ['issuedAt', () => forecast({ ...study, issueAt: '17:30 UTC' })],
  ['knownAt', () => forecast({ ...study, inputs: { spot: { ...spot, knownat: '17:00 UTC' } } })],
  ['delayDays', () => forecast({ ...study, news: [{ articles: [], delayDay: 1 }] })],
])('a misspelling of %s is refused with a suggestion', async (name, run) => {
  await expect(run()).rejects.toThrow(`Did you mean "${name}"?`);
});

test("another function's option, and an unknown role, are refused", async () => {
  await expect(forecast(study, { to: '2016-09-01' })).rejects.toThrow('forecast: unknown option "to"');
  await expect(forecast({ ...study, inputs: { spot: { ...spot, role: 'leader' } } })).rejects.toThrow('role');
});
