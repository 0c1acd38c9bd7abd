import { beforeAll, expect, test } from 'vitest';
import { prices, workspace } from './gold.ts';

const { gold, json, read, write } = workspace();
beforeAll(() => {
  write('prices.csv', prices(500));
  gold('backtest prices.csv --models naive,garch --out run');
});

test("a backtest's file gives the losses of its scores", () => {
  const { scores, confidenceSet, pairs } = json('compare run/forecasts.csv').horizons[0];
  for (const { model, pinball } of JSON.parse(read('run/scores.json')).scores)
    expect(scores.find((score) => score.model === model).pinball).toBeCloseTo(pinball, 4);
  expect([confidenceSet[0], pairs[0].first]).toEqual([scores[0].model, scores[0].model]);
  expect(gold('compare run/forecasts.csv').stdout).toMatch(/^Horizon 1: \d+ common dates.*Holm p/s);
});

test('a model that two files name is kept apart, and can be selected by either name', () => {
  write('copy.csv', read('run/forecasts.csv').replaceAll('garch', 'other').replaceAll(',', ';'));
  const listModels = (flags) =>
    json(`compare run/forecasts.csv copy.csv${flags}`)
      .horizons[0].scores.map(({ model }) => model)
      .sort();
  expect(listModels('')).toEqual(['copy.csv:naive', 'garch', 'other', 'run/forecasts.csv:naive']);
  expect(listModels(' --models naive')).toEqual(['copy.csv:naive', 'run/forecasts.csv:naive']);
  expect(listModels(' --models garch,copy.csv:naive')).toEqual(['copy.csv:naive', 'garch']);
});

test('a look-ahead run is labelled, and a file without models is named by its path', () => {
  write('own.csv', 'date,actual,q0.5,protocol\n2024-03-28,2,1,look-ahead\n');
  expect(json('compare own.csv').horizons[0].confidenceSet).toEqual(['own.csv (look-ahead)']);
});

test.each([
  ['prices.csv', 'prices.csv: no header has'],
  ['run/forecasts.csv ./run/forecasts.csv', 'is named twice'],
  ['run/forecasts.csv --models arima', 'there is no model "arima"'],
  ['run/forecasts.csv --confidence 95', 'confidence must'],
])('gold compare %s is bad input', (line, message) => {
  expect(gold(`compare ${line}`)).toMatchObject({ status: 2, stdout: '', stderr: expect.stringContaining(message) });
});
