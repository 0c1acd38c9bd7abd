import { expect, test } from 'vitest';
import { prices, workspace } from './gold.ts';

const { gold, json, csv, read, write } = workspace();
// The last price is of 2021-02-03.
write('prices.csv', prices(400));
write('<b>.csv', 'Date;Ounces\n26.02.2021;100\n31.03.2021;50,5\n');

test('forecast answers every question, and writes the paths and a brief', () => {
  const line = 'forecast prices.csv --models linear --horizons 5,2w,2021-03-31 --average 2021-03 --touch -5%,2000';
  const files = '--schedule <b>.csv --budget 290000 --paths paths.csv --path-count 200 --report brief.html';
  const result = json(`${line} ${files}`);
  expect(result.forecasts.map(({ date }) => date)).toEqual(['2021-02-08', '2021-02-17', '2021-03-31']);
  expect(result.forecasts[0].touch.map(({ level }) => level)).toEqual([expect.closeTo(0.95 * result.last, 6), 2000]);
  expect(result.averages).toMatchObject([{ from: '2021-03-01', to: '2021-03-31' }]);
  expect(result).not.toHaveProperty('paths');
  const [header, ...paths] = csv('paths.csv');
  const costs = paths.map((row) => 100 * row[header.indexOf('2021-02-26')] + 50.5 * row[header.indexOf('2021-03-31')]);
  expect(result.schedules[0].probabilityOverBudget).toBe(costs.filter((cost) => cost > 290_000).length / 200);
  expect(read('brief.html')).toMatch(/exceeding the budget of 290,000.*&lt;b&gt;\.csv: The quantities are labelled/s);
  expect(gold(`${line} ${files}`).stdout).toMatch(/Prices known.*down to .*Over budget.*forward points/s);
});

test('backtest writes averages.csv and touches.csv, and its report has a reliability chart', () => {
  const { stdout } = gold(
    'backtest prices.csv --models naive --horizons 2,1w --average month --touch +1%,-0.5% --out out',
  );
  expect(stdout).toMatch(/Average .* vs random walk.*Brier score/s);
  expect(csv('out/averages.csv')[0].join()).toBe('model,issued,from,to,last,actual,q0.05,q0.25,q0.5,q0.75,q0.95');
  const [header, ...touches] = csv('out/touches.csv');
  expect(header.join()).toBe('model,horizon,issued,date,last,level,probability,touched');
  expect(new Set(touches.map((row) => row[7]))).toEqual(new Set(['0', '1']));
  expect(new Set(csv('out/forecasts.csv').map((row) => row[1]))).toEqual(new Set(['horizon', '2', '1w']));
  expect(read('out/report.html')).toContain('Reliability of naive, 1w ahead');
  expect(gold('compare out/forecasts.csv').status).toBe(0);
});

test.each([
  ['--schedule prices.csv', 'prices.csv: no header has the columns date and quantity'],
  ['--schedule <b>.csv --report <b>.csv', 'is an input of this run'],
  ['--paths same --report same', 'must name different files'],
  ['--horizons 2020-03-31', 'is in the past'],
])('forecast %s is bad input', (options, message) => {
  expect(gold(`forecast prices.csv ${options}`)).toMatchObject({ status: 2, stderr: expect.stringContaining(message) });
});
