import { expect, test } from 'vitest';
import { prices, workspace } from './gold.ts';

const { gold, json, write, read, csv } = workspace();
write('prices.csv', prices(400));
const writeStudy = (name, keys) => write(name, { formatVersion: 1, target: { file: 'prices.csv' }, ...keys });

test('options pick the decomposition, the network and the stages, and the output lists the stages', () => {
  const { settings, stages, forecasts } = json(
    'forecast prices.csv --stages all --denoise method=emd,window=64 --network units=4/2,seeds=1,epochs=1,attention=false',
  );
  expect(settings).toMatchObject({
    denoise: { method: 'emd', window: 64 },
    network: { units: [4, 2], attention: false },
  });
  expect(stages.filter(({ used }) => !used)).toEqual([]);
  expect(stages.map(({ name }) => name)).toContain('network');
  expect(forecasts[0].date).toBe('2021-02-04');
  expect(gold('forecast prices.csv --denoise off').stdout).toMatch(
    /Stages of qrlstm: location and scale, returns, linear/,
  );
});

test.each([
  ['--network window', 'key=value'],
  ['--network widow=5', 'Did you mean "window"'],
  ['--denoise wavelet', 'there is no decomposer "wavelet"'],
  ['--features mine', 'register it first (--plugin)'],
  ['--plugin missing.js', 'no such file'],
])('%s is refused with its cause', (flags, message) => {
  expect(gold(`forecast prices.csv ${flags}`)).toMatchObject({ status: 2, stderr: expect.stringContaining(message) });
});

test("the audit reruns a plugin's feature, and fails one that reads the next price", () => {
  const writeFeature = (offset) =>
    write(
      'plugin.mjs',
      `export default ({ registerFeature }) => registerFeature({
        name: 'mine',
        compute: ({ prices }) => prices.map((price, row) => (prices[row + ${offset}] - price) / 10),
      });`,
    );
  const command =
    'audit prices.csv --plugin plugin.mjs --features mine --models linear --denoise off --from 2021-01-20';
  writeFeature(-2);
  expect(gold(command).status).toBe(0);
  writeFeature(1);
  expect(gold(command)).toMatchObject({ status: 1, stdout: expect.stringContaining('FAILED: the forecast of linear') });
});

test("a study's variants run in one backtest, and are compared", () => {
  writeStudy('variants.json', {
    denoise: { enabled: false },
    variants: { short: { model: 'linear', trainWindow: 100 } },
  });
  expect(gold('backtest variants.json --out variants --models linear,short').stdout).toContain('short');
  expect(JSON.parse(read('variants/scores.json')).comparison.horizons[0].confidenceSet.length).toBeGreaterThan(0);
});

test('the components of a whole series are marked and refused, and causal ones are accepted', () => {
  gold('decompose prices.csv --out whole --trials 4');
  gold('decompose prices.csv --out causal --trials 4 --causal --window 64');
  expect(csv('whole/components.csv')[1].at(-1)).toBe('look-ahead');
  for (const directory of ['whole', 'causal'])
    writeStudy(`${directory}.json`, {
      inputs: { smooth: { file: `${directory}/components.csv`, column: 'denoised' } },
    });
  const refusal = { status: 2, stderr: expect.stringContaining('--causal') };
  expect(gold('backtest whole.json --out refused')).toMatchObject(refusal);
  expect(gold('forecast whole/components.csv --column denoised')).toMatchObject(refusal);
  expect(gold('forecast whole/components.csv --column value --models naive').status).toBe(0);
  expect(gold('forecast causal.json --models naive').status).toBe(0);
});

test('any built-in model is saved, and forecasts as a fresh fit does', () => {
  gold('train prices.csv --models garch,boosting --denoise off --out two.json');
  const asOf = '--as-of 2021-02-03';
  expect(json(`forecast --model two.json ${asOf}`).forecasts).toEqual(
    json(`forecast prices.csv --models garch,boosting --denoise off ${asOf}`).forecasts,
  );
});
