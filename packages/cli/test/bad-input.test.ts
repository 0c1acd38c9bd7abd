import { expect, test } from 'vitest';
import { prices, workspace } from './gold.ts';

const { gold, read, write } = workspace();
const study = (name, extra) => write(name, { formatVersion: 1, target: { file: 'prices.csv' }, ...extra });
write('prices.csv', prices(200));
write('forecasts.csv', prices(200));
write('few.csv', prices(30));
write('undated.csv', 'a,b\n1,2\n');
write('words.csv', 'Date,Close\n2020-01-01,high\n');
write('zero.csv', prices(200).replace(/2020-01-05,.*/, '2020-01-05,0'));
write('spike.csv', prices(200).replace(/2020-01-05,.*/, '2020-01-05,15'));
write('twice.csv', `${prices(200)}2020-01-05,1600`);
write('typo.csv', `${prices(200)}2120-07-19,1700`);
write(
  'early.csv',
  prices(300).replace(/^(2.*),.*\n/gm, (row, date) => (new Date(date).getUTCDay() > 4 ? '' : row)),
);
write('broken.json', '{ "formatVersion": 1, "target": }');
write('study.json', { mine: true });
study('key.json', { target: { file: 'prices.csv', known: '15:30 UTC' } });
study('zone.json', { issuedAt: '17:30 New York' });
study('newer.json', { formatVersion: 2 });
study('lost.json', { inputs: { oil: { file: 'oil.csv' } } });
study('role.json', { inputs: { oil: { file: 'prices.csv', role: 'leader' } } });
study('leads.json', { inputs: { a: { file: 'prices.csv', role: 'lead' }, b: { file: 'prices.csv', role: 'lead' } } });

test.each([
  ['forecast absent.csv', 'absent.csv: there is no such file'],
  ['inspect undated.csv', 'undated.csv: there is no column of dates'],
  ['forecast words.csv', 'words.csv: line 2: "high" in "Close" is not a number'],
  ['forecast few.csv', 'few.csv: too few rows: there are 30 prices, and this needs at least 101'],
  ['decompose few.csv --causal', 'few.csv: too few rows'],
  ['audit zero.csv', 'zero.csv: line 6: the price on 2020-01-05 is 0, but must be positive'],
  ['forecast spike.csv', 'spike.csv: On line 6 (2020-01-05) the value goes from'],
  ['forecast twice.csv', 'twice.csv: 2020-01-05 has two values'],
  ['forecast --model prices.csv', 'prices.csv: this is not a model from gold train'],
  ['forecast prices.csv --as-of yesterday', '--as-of: "yesterday" is neither a date'],
  ['forecast', 'name a price file or a study'],
  ['forecast typo.csv', 'is dated 2120-07-19 (line 202), which is in the future'],
  ['train prices.csv --out forecasts.csv', 'forecasts.csv exists, and is not a model'],
  ['train prices.csv --out .', 'cannot write to .: it is a directory'],
  ['inspect key.json', 'this is a study or a model'],
  ['forecast early.csv', 'early.csv: The dates look one day early'],
  ['forecast prices.csv --column Open', 'there is no column "Open"'],
  ['forecast prices.csv --colum Open', "unknown option '--colum'"],
  ['forecast prices.csv --horizons 0', 'horizons[0]: must be an integer from 1 to 250'],
  ['forecast prices.csv --quantiles 0.5,95', 'quantiles[1]: must lie between 0 and 1'],
  ['forecast prices.csv --seed x', "'--seed <number>' argument 'x' is invalid"],
  ['forecast prices.csv --models lstm2', 'there is no model "lstm2"'],
  ['forecast prices.csv --models carry', 'carry needs a study with an input whose role is "lead"'],
  ['forecast prices.csv --protocol paper', 'can only backtest'],
  ['backtest prices.csv --from 2020-02-30', 'from: "2020-02-30" is not a date'],
  ['backtest prices.csv --from 2021-01-01', 'the data allows 2020-04-11 to 2020-07-18'],
  ['backtest prices.csv --out few.csv', 'cannot write to few.csv'],
  ['backtest forecasts.csv --out .', 'forecasts.csv is an input'],
  ['demo --out .', 'study.json exists, and is not an unedited file of an earlier demo'],
  ['forecast broken.json', 'broken.json: the study is not valid JSON'],
  ['forecast key.json', 'key.json: target: unknown key "known"'],
  ['forecast zone.json', 'zone.json: issuedAt: "17:30 New York" is not'],
  ['forecast newer.json', 'newer.json: formatVersion: must be 1'],
  ['forecast lost.json', 'inputs.oil: oil.csv: there is no such file'],
  ['forecast role.json', 'role.json: inputs.oil.role: '],
  ['forecast leads.json', 'only one may have the role lead, but a and b do'],
  ['sentiment prices.csv', 'prices.csv: there is no column of headlines or text'],
])('gold %s', (line, message) => {
  const { status, stdout, stderr } = gold(line);
  expect(stderr).toContain(message);
  expect(stderr).toMatch(/^error: .*\n(\(Did you mean.*\n)?$/);
  expect([status, stdout]).toEqual([2, '']);
  expect(read('forecasts.csv')).toBe(prices(200));
});

test('help is not an error', () => {
  expect(gold('--help')).toMatchObject({ status: 0, stdout: expect.stringContaining('backtest') });
});
