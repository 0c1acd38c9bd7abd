import { expect, test } from 'vitest';
import { exportOnnx, fitSeries, loadSeriesModel } from '../src/index.ts';
import { simulateNoise, simulateTrend } from './series-data.ts';

const matchInputError = (message: string) => ({ code: 'GOLD_BAD_INPUT', message: expect.stringContaining(message) });

const series = simulateTrend(120, 4);
const covariate = simulateNoise(122);
const futureCovariates = [[covariate]];
const fitted = await fitSeries([series], { horizon: 2, season: 4, futureCovariates, maxSteps: 8, fallback: false });

test.each([
  [[], {}, 'series must be a non-empty array'],
  [undefined, {}, 'series must be a non-empty array'],
  [[series, []], {}, 'series[1] must be a non-empty array'],
  [[series, 3], {}, 'series[1] must be a non-empty array'],
  [[[1, null, 3]], {}, 'series[0][1] is null, but must be a finite number, or NaN'],
  [[series, series.with(7, Infinity)], {}, 'series[1][7] is Infinity'],
  [[series, series.with(7, 1e300)], {}, 'series[1][7] is 1e+300, which exceeds the float32 range'],
  [['1', '2'], {}, 'series[0][0] is "1"'],
  [[[Number.NaN, Number.NaN]], {}, 'all values of series are missing'],
  [series, { horizon: undefined }, 'horizon must be an integer from 1 to 1024, got undefined'],
  [series, { season: 2.5 }, 'season must be an integer'],
  [series, { window: 1e9 }, 'window must be an integer from 1 to 4096'],
  [series, { period: 4 }, 'unknown option "period". Did you mean "season"?'],
  [series, { quantiles: [0.9, 0.1] }, 'quantiles must rise'],
  [series, { architecture: 'lstm' }, 'architecture must be one of'],
  [series, { validation: 0 }, 'validation must be a finite number from 0.01 to 0.5'],
  [series, { networks: 0 }, 'networks must be'],
  [series, { maxSteps: 0 }, 'maxSteps must be'],
  [series, { threads: 0 }, 'threads must be'],
  [series, { signal: true }, 'signal must be an AbortSignal'],
  [series, { onProgress: true }, 'onProgress must be a function'],
  [series, { horizon: 1024, window: 4096 }, 'reduce window, horizon, quantiles or the covariates'],
  [[1, 2, 3], { fallback: false }, 'a network needs 32 training and 8 held-out windows'],
  [[series], { pastCovariates: [covariate] }, 'pastCovariates of series[0] must be a list of arrays'],
  [[series, series], { pastCovariates: [[covariate]] }, 'a list of covariates for each of the 2 series'],
  [[series, series], { pastCovariates: [[covariate], []] }, 'series[1] has 0 pastCovariates, but series[0] has 1'],
  [series, { pastCovariates: [[1, 2]] }, 'pastCovariates[0][0] has 2 values, but needs 120'],
  [series, { futureCovariates: [covariate.with(3, Infinity)] }, 'futureCovariates[0][0][3] is Infinity'],
])('fitSeries refuses bad input (case %#)', async (input, options, message) => {
  await expect(fitSeries(input as never, { horizon: 2, ...options } as never)).rejects.toMatchObject(
    matchInputError(message),
  );
});

test.each([
  [() => fitted.forecast([series]), 'the model was fitted with 1 futureCovariates, but got 0'],
  [
    () => fitted.forecast([series], { futureCovariates: [[series]] }),
    'needs 122, the length of the series plus the horizon',
  ],
  [() => fitted.forecast([series.with(119, Infinity)], { futureCovariates }), 'forecast: series[0][119] is Infinity'],
  [
    () => fitted.forecast([series.slice().fill(Number.NaN, 50)], { futureCovariates }),
    'values of series[0] are all missing',
  ],
  [() => fitted.forecast([series], { horizon: 3 } as never), 'forecast: unknown option "horizon"'],
  [() => fitted.evaluate([series], { futureCovariates, testLength: 1 }), 'testLength must be an integer of at least 2'],
  [() => fitted.evaluate([series], { futureCovariates, testLength: 120 }), 'series[0] has 120 values, but needs more'],
  [() => exportOnnx(fitted, { opset: 20 } as never), 'exportOnnx: unknown option "opset"'],
])('a fitted model refuses bad input (case %#)', async (call, message) => {
  await expect(call()).rejects.toMatchObject(matchInputError(message));
});

test('loadSeriesModel names the invalid field', async () => {
  const saved = fitted.save();
  const cases: [unknown, string][] = [
    [JSON.stringify(saved), 'pass it through JSON.parse first'],
    [{ ...saved, version: 2 }, 'format version 2'],
    [{ ...saved, config: undefined }, 'config.season must be'],
    [{ ...saved, summary: undefined }, 'summary.reference.statistic must be'],
    [{ ...saved, base: [1] }, 'base has 1 values, not 10'],
    [{ ...saved, futureScaling: null }, 'futureScaling.means must be an array'],
    [{ ...saved, networks: [] }, 'the number of networks must be'],
    [{ ...saved, networks: [saved.networks[0].slice(1)] }, 'The weights do not fit the model'],
  ];
  for (const [input, message] of cases)
    await expect(loadSeriesModel(input as never)).rejects.toMatchObject(matchInputError(message));
});

test('a disposed model refuses to forecast', async () => {
  const model = await loadSeriesModel(fitted.save());
  model.dispose();
  await expect(model.forecast([series], { futureCovariates })).rejects.toThrow('forecast: the model has been disposed');
});
