// Calls every export of the numerical libraries with bad arguments. A new export fails here until it has an entry.
// biome-ignore-all lint/performance/noDynamicNamespaceImportAccess: the tests look exports up by name
import { describe, expect, test } from 'vitest';
import * as baselines from '../../packages/baselines/src/index.ts';
import * as threaded from '../../packages/eemd/dist/node.js';
import * as eemd from '../../packages/eemd/src/index.ts';
import * as entropy from '../../packages/entropy/src/index.ts';
import * as hurst from '../../packages/hurst/src/index.ts';
import { createRandom } from '../../packages/internal/src/index.ts';
import * as metrics from '../../packages/metrics/src/index.ts';
import * as lexicons from '../../packages/mi-lexicon/src/index.ts';

/** Marks the options argument of a call. */
class Options {
  constructor(values = {}) {
    this.values = values;
  }
}

await lexicons.loadLanguage('en');
const [x, y] = [1, 2].map((seed) => Array.from({ length: 64 }, createRandom(seed).normal));
const ones = x.map(() => 1);
const upper = x.map((value) => value + 1);
const events = x.map((value) => Number(value > 1));
const lexicon = lexicons.baseLexicon('en');
const defaults = new Options();
const mapNames = (names, args) => Object.fromEntries(names.split(' ').map((name) => [name, args]));
const pairCalls = (name, fitArgs, predictArgs) => ({
  [`fit${name}`]: [...fitArgs, defaults],
  [`predict${name}`]: [baselines[`fit${name}`](...fitArgs), ...predictArgs],
});

const CALLS = {
  ...mapNames('emd vmd', [x, defaults]),
  ...mapNames('eemd ceemdan iceemdan decompose denoise', [x, new Options({ trials: 2 })]),
  ...mapNames('decomposeCausal denoiseCausal', [x, new Options({ trials: 2, window: 60 })]),
  ...mapNames('createDecomposer createDenoiser', [defaults]),
  resumeDecomposer: [eemd.createDecomposer().save(), defaults],
  resumeDenoiser: [eemd.createDenoiser().save(), defaults],
  ...mapNames('decomposeMultivariate hilbertSpectrum', [[x, y], defaults]),
  rollingEntropy: [x, new Options({ window: 60 })],
  rollingHurst: [x, new Options({ input: 'increments', window: 60 })],
  ...mapNames('energy meanPeriod hilbert sentimentIndex', [x]),
  ...mapNames('approximateEntropy fuzzyEntropy multiscaleEntropy permutationEntropy sampleEntropy', [x, defaults]),
  ...mapNames('sampleMatches shannonEntropy spectralEntropy acf ljungBox quantileDensity', [x, defaults]),
  ...mapNames('mutualInformation informationGain dieboldMariano leadMove', [x, y, defaults]),
  ...mapNames('hurst generalizedHurst multifractalDfa', [x, new Options({ input: 'increments' })]),
  ...mapNames('fractionalNoise fractionalBrownianMotion', [8, new Options({ hurst: 0.5 })]),
  ...mapNames('mae mape mbe mse r2 rmse smape semanticOrientation', [x, y]),
  ...mapNames('mase scoreRegimes', [x, y, x, defaults]),
  ...mapNames('coverage directionAccuracy', [y, x, upper]),
  ...mapNames('pinballLoss pinballLosses', [x, y, 0.5]),
  ...mapNames('kupiec christoffersen', [events, 0.1]),
  calibrateQuantiles: [x, y, new Options({ levels: [0.5] })],
  coverageBand: [events, defaults],
  adjustPValues: [[0.1, 0.5]],
  ...mapNames('compareLosses computeModelConfidenceSet', [{ x, y }, defaults]),
  compareModels: [
    [{ model: 'a', horizon: 1, date: '2024-01-02', actual: 1, quantiles: [1] }],
    new Options({ levels: [0.5] }),
  ],
  brierScore: [events, ones],
  computeReliability: [events, ones, defaults],
  createCopula: [defaults],
  ...mapNames('createPaths interpolateQuantiles', [[-1, 1], new Options({ levels: [0.1, 0.9] })]),
  crps: [x, y, [0.5]],
  intervalWidth: [x, upper],
  predictiveEntropy: [x, new Options({ binWidth: 1 })],
  quantileDistribution: [[0, 1], [0.1, 0.9], defaults],
  winklerScore: [y, x, upper, 0.1],
  ewmaVolatility: [x, defaults],
  garchVolatility: [baselines.fitGarch(x), x],
  ...pairCalls('Naive', [x, ones], [ones]),
  ...pairCalls('Drift', [x, ones], [ones]),
  ...pairCalls('Carry', [x, ones, y], [ones, y]),
  ...pairCalls('Garch', [x], [x, defaults]),
  ...pairCalls('Arima', [x], [x, defaults]),
  ...pairCalls('ArimaGarch', [x], [x, defaults]),
  ...pairCalls('LeastSquares', [x, y], [x]),
  ...pairCalls('Linear', [x, y], [x]),
  ...pairCalls('Forest', [x, y], [x]),
  ...pairCalls('QuantileForest', [x, y], [x, defaults]),
  ...pairCalls('Boosting', [x, y], [x]),
  ...pairCalls('QuantileBoosting', [x, y], [x]),
  ...mapNames('buildLexicon suggestSeeds', [['Gold rises'], new Options({ language: 'en' })]),
  ...mapNames('detectLanguage loadLanguage', ['en']),
  baseLexicon: ['en', defaults],
  explainScore: [lexicons.scoreText('Gold rises', lexicon), defaults],
  compareLabels: [['positive'], ['neutral']],
  evaluateLexicon: [lexicon, ['Gold rises'], [1], defaults],
  evaluateScores: [[lexicons.scoreText('Gold rises', lexicon)], [1], defaults],
  parseLabels: [['up'], defaults],
  scoreEntities: ['Gold rises', lexicon, defaults],
  extendLexicon: [lexicon, defaults],
  labelOf: [1],
  loadWordList: [new TextEncoder().encode('rally\n'), new Options({ kind: 'positive' })],
  parseLexicon: [lexicons.serializeLexicon(lexicon)],
  pointwiseMutualInformation: [{ together: 1, first: 1, second: 1, total: 2 }, defaults],
  scoreText: ['Gold rises', lexicon, defaults],
  serializeLexicon: [lexicon],
  tokenize: ['Gold rises', 'en', defaults],
};

const NON_NUMBERS = [null, undefined, '1', [1], 1n, Infinity];
const BAD_INPUT = { code: 'GOLD_BAD_INPUT' };
const exportedFunctions = Object.entries({ baselines, eemd, threaded, entropy, hurst, metrics, lexicons }).flatMap(
  ([library, exports]) =>
    Object.entries(exports).flatMap(([name, run]) => (typeof run === 'function' ? [[library, name, run]] : [])),
);

describe.each(exportedFunctions)('%s: %s', (_library, name, run) => {
  const args = CALLS[name] ?? [];
  const call = async (list) => run(...list.map((arg) => (arg instanceof Options ? arg.values : arg)));
  const callWithOptions = (extra) =>
    call(args.at(-1) instanceof Options ? args.with(-1, { ...args.at(-1).values, ...extra }) : [...args, extra]);

  test('refuses an unknown option, and an invalid value of each known one', async () => {
    expect(CALLS).toHaveProperty(name);
    await call(args);
    const error = await callWithOptions({ unheardOf: 1 }).catch((reason) => reason);
    expect(error).toMatchObject({
      ...BAD_INPUT,
      message: expect.stringContaining(`${name}: unknown option "unheardOf"`),
    });
    for (const option of error.message.split('The options are ')[1]?.split(', ') ?? [])
      await expect(callWithOptions({ [option]: Number.NaN }), option).rejects.toMatchObject(BAD_INPUT);
  });

  test('refuses a non-number, and a missing first argument', async () => {
    for (const [index, arg] of args.entries()) {
      if (typeof (Array.isArray(arg) ? arg[0] : arg) !== 'number') continue;
      for (const value of NON_NUMBERS) {
        const invalid = args.with(index, Array.isArray(arg) ? arg.with(-1, value) : value);
        await expect(call(invalid), `${value} in argument ${index}`).rejects.toMatchObject(BAD_INPUT);
      }
    }
    await expect(call(args.with(0, null))).rejects.toMatchObject(BAD_INPUT);
  });
});

test.each([
  [() => eemd.emd(x, { max_imf: 2 }), 'maxImfs'],
  [() => eemd.eemd(x, { noise_width: 0.05 }), 'noise'],
  [() => eemd.vmd(x, { K: 3 }), 'maxImfs'],
  [() => entropy.sampleEntropy(x, { m: 2 }), 'dimension'],
  [() => entropy.sampleEntropy(x, { r: 0.2 }), 'tolerance'],
  [() => hurst.hurst(x, { input: 'levels', nvals: [2, 4] }), 'scales'],
  [() => metrics.acf(x, { nlags: 3 }), 'lags'],
  [() => baselines.predictGarch(baselines.fitGarch(x), x, { quantiles: [0.5] }), 'levels'],
  [() => baselines.fitForest(x, y, { n_estimators: 3 }), 'trees'],
  [() => baselines.fitBoosting(x, y, { learning_rate: 0.1 }), 'learningRate'],
  [() => lexicons.scoreText('Gold rises', lexicon, { tokenizer: () => [] }), 'tokenize'],
])("another library's name for an option suggests ours (%#)", (call, suggestion) => {
  expect(call).toThrow(`Did you mean "${suggestion}"?`);
});

test('a decomposition refuses the options of another method', () => {
  expect(() => eemd.emd(x, { trials: 100 })).toThrow('emd: unknown option "trials"');
  expect(() => eemd.eemd(x, { method: 'vmd' })).toThrow('eemd: unknown option "method"');
});

test("a prediction refuses another function's model, and a negative volatility", () => {
  expect(() => baselines.predictGarch(baselines.fitArima(x), x)).toThrow('model.omega is missing');
  expect(() => baselines.predictNaive(baselines.fitNaive(x, ones), [-1])).toThrow('must not be negative');
});
