import { expect, test } from 'vitest';
import { prices, workspace } from './gold.ts';

const { gold, shell, json, csv, read, write } = workspace();
write('prices.csv', prices(200));

test('the demo says that it is simulated, shows progress and names its report', () => {
  const { status, stdout, stderr } = gold('demo');
  expect(status).toBe(0);
  expect(stdout).toMatch(/^SIMULATED DATA.*Report: .*gold-demo.report\.html\n$/s);
  expect(stderr).toContain('Fitting');
  expect(read('gold-demo/report.html')).toContain('SIMULATED DATA');
  expect(JSON.parse(read('gold-demo/scores.json'))).toMatchObject({ simulated: true, lookAhead: false });
});

test('inspect shows how a file was read', () => {
  expect(json('inspect prices.csv')).toEqual({
    rows: 200,
    column: 'Close',
    first: { date: '2020-01-01', value: 1500 },
    last: { date: '2020-07-18', value: Number(prices(200).split(',').at(-1)) },
    notes: [],
  });
  expect(gold('inspect prices.csv').stdout).toContain('Rows    200');
});

test('a forecast from a file cut short is that row of the backtest, to the last digit', () => {
  expect(gold('backtest prices.csv --out out --from 2020-06-01 --horizons 1,3').status).toBe(0);
  const [header, ...rows] = csv('out/forecasts.csv');
  expect(header.join()).toBe('model,horizon,issued,date,last,actual,q0.05,q0.25,q0.5,q0.75,q0.95');
  expect(rows[0].slice(0, 4)).toEqual(['qrlstm', '1', '2020-05-31', '2020-06-01']);

  write('cut.csv', prices(170));
  const { issued, last, forecasts, inputs } = json('forecast cut.csv --horizons 1,3');
  const same = rows.filter((row) => row[0] === 'qrlstm' && row[2] === issued);
  expect([issued, last, inputs]).toEqual(['2020-06-18', Number(same[0][4]), {}]);
  expect(forecasts.map(({ quantiles }) => Object.values(quantiles))).toEqual(
    same.map((row) => row.slice(6).map(Number)),
  );
});

test('the paper protocol labels every output', () => {
  expect(gold('backtest prices.csv --out paper --protocol paper --models linear').stdout).toMatch(/^LOOK-AHEAD/);
  expect(csv('paper/forecasts.csv')[1].at(-1)).toBe('look-ahead');
  for (const name of ['scores.json', 'report.html']) expect(read(`paper/${name}`)).toContain('LOOK-AHEAD');
});

test('the audit exits with 0 if it passes, and with 1 and the first changed forecast if not', () => {
  expect(gold('audit prices.csv')).toMatchObject({ status: 0, stdout: expect.stringContaining('Passed') });
  expect(gold('audit prices.csv --protocol paper --models linear')).toMatchObject({
    status: 1,
    stdout: expect.stringMatching(/FAILED: the forecast of linear issued on 2020-\d\d-\d\d/),
  });
});

test('decompose writes components that add up, and warns against forecasting from them', () => {
  const { stdout } = gold('decompose prices.csv --out modes');
  expect(stdout).toMatch(/must not feed a forecast.*--causal.*IMF +Period +Hurst +Entropy +Verdict/s);
  expect(read('modes/decomposition.html')).toMatch(/must not feed a forecast.*<h2>Hilbert spectrum/s);
  const [header, ...rows] = csv('modes/components.csv');
  expect([header[2], ...header.slice(-3), rows.length]).toEqual(['imf1', 'residue', 'denoised', 'protocol', 200]);
  for (const row of rows)
    expect(row.slice(2, -2).reduce((sum, cell) => sum + Number(cell), 0)).toBeCloseTo(Number(row[1]), 8);
});

test('decompose warns of a spike', () => {
  write('spike.csv', prices(200).replace(/^((?:.*\n){100}.*,)[\d.]+/, '$199999'));
  expect(json('decompose spike.csv --out spike --trials 2').warnings.at(-1)).toContain('line 101');
});

test('causal components do not change when rows are added', () => {
  write('short.csv', prices(150));
  for (const name of ['short', 'prices'])
    expect(json(`decompose ${name}.csv --out ${name} --causal --window 64`).warnings).toEqual([]);
  expect(csv('short/components.csv')).toEqual(csv('prices/components.csv').slice(0, 1 + 150 - 63));
});

test.skipIf(!process.env.GOLD_DATA)("the real spot file gives the next day's quantiles", () => {
  const { lastDate, last, forecasts } = json(`forecast ${process.env.GOLD_DATA}/gold/xauusd_stooq.csv`);
  expect(lastDate).toBe('2025-12-31');
  expect(forecasts[0].quantiles['0.05'] / last).toBeCloseTo(0.975, 1.5);
  expect(forecasts[0].quantiles['0.95'] / last).toBeCloseTo(1.025, 1.5);
});

test('tune writes a study that backtests on the days it did not see', () => {
  write('long.csv', prices(300));
  const { testFrom, settings } = json('tune long.csv --trials 2 --out tuned/study.json');
  expect(json('backtest tuned/study.json --models naive')).toMatchObject({ from: testFrom, settings });
});

test.skipIf(process.platform === 'win32')(
  "the report's command repeats the run, whatever the file and its column are called",
  () => {
    write("it's$(a);.csv", prices(200).replace('Close', '$x`y`'));
    gold("backtest it's$(a);.csv --column $x`y` --models naive --horizons 1,2 --seed 5 --threads 1 --out first");
    const [, escaped] = /<pre id="command">(.*?)<\/pre>/.exec(read('first/report.html'));
    shell(`${escaped.replaceAll('&#39;', "'")} --out second`);
    for (const name of ['forecasts.csv', 'report.html']) expect(read(`second/${name}`)).toBe(read(`first/${name}`));
  },
);
