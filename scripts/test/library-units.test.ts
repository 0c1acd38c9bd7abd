// The numerical libraries depend neither on the unit or offset of their input, nor on its rounding error.
// biome-ignore-all lint/performance/noDynamicNamespaceImportAccess: the tests look exports up by name
import * as fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import * as baselines from '../../packages/baselines/src/index.ts';
import * as eemd from '../../packages/eemd/src/index.ts';
import * as entropy from '../../packages/entropy/src/index.ts';
import * as hurst from '../../packages/hurst/src/index.ts';
import { createRandom } from '../../packages/internal/src/index.ts';
import * as metrics from '../../packages/metrics/src/index.ts';

const LENGTH = 120;
const sample = (length, formula) => Array.from({ length }, (_, i) => formula(i));
const mapNames = (names, create) => Object.fromEntries(names.split(' ').map((name) => [name, create(name)]));
const fitAndPredict = (name, fitArgs, ...predictArgs) =>
  baselines[`predict${name}`](baselines[`fit${name}`](...fitArgs), ...predictArgs);
const TABLE_MODELS = 'LeastSquares Linear Forest QuantileForest Boosting QuantileBoosting';
const getTableOptions = (name) => (/Forest|Boosting/.test(name) ? { trees: 3, minLeafRows: 10 } : {});

/** Functions of two signals and their unit. Their results have no unit. */
const INVARIANT = {
  ...mapNames(
    'sampleEntropy approximateEntropy fuzzyEntropy multiscaleEntropy permutationEntropy shannonEntropy spectralEntropy',
    (name) => (x) => entropy[name](x),
  ),
  'sampleEntropy with a tolerance on the grid': (x, _y, unit) => entropy.sampleEntropy(x, { tolerance: 0.5 * unit }),
  'shannonEntropy with edges on the grid': (x) => entropy.shannonEntropy(x, { bins: 10 }),
  ...mapNames('mutualInformation informationGain', (name) => (x, y) => entropy[name](x, y, { bins: 10 })),
  ...mapNames(hurst.HURST_METHODS.join(' '), (method) => (x) => hurst.hurst(x, { input: 'levels', method }).exponent),
  multifractalDfa: (x) => hurst.multifractalDfa(x, { input: 'increments' }).width,
  r2: (x, y) => metrics.r2(x, y),
  mase: (x, y) => metrics.mase(x, y, x),
  acf: (x) => metrics.acf(x),
  directionAccuracy: (x, y) => metrics.directionAccuracy(x, y, x.toReversed()),
  dieboldMariano: (x, y) => metrics.dieboldMariano(x, y, { horizon: 3 }).pValue,
  predictiveEntropy: (x, _y, unit) => metrics.predictiveEntropy(x, { binWidth: unit / 3 }),
  ...mapNames(
    'emd eemd ceemdan iceemdan vmd',
    (method) => (x, _y, unit) =>
      eemd.decompose(x, { method, trials: 2, maxImfs: 2 }).imfs[0].map((value) => value / unit),
  ),
  ...Object.fromEntries(
    TABLE_MODELS.split(' ').map((name) => [
      `the features of ${name}`,
      (x) => fitAndPredict(name, [x, sample(LENGTH, Math.sin), getTableOptions(name)], x),
    ]),
  ),
};

/** Their results are in the unit of the signals, and on their offset. */
const EQUIVARIANT = {
  denoise: (x) => eemd.denoise(x, { trials: 2, maxImfs: 2 }).values,
  denoiseCausal: (x) => eemd.denoiseCausal(x, { trials: 2, window: 110 }).values,
  calibrateQuantiles: (x, y) => metrics.calibrateQuantiles(x, y.slice(0, LENGTH / 2), { levels: [0.2, 0.8] }),
  Garch: (x) => fitAndPredict('Garch', [x], x),
  Arima: (x) => fitAndPredict('Arima', [x, { p: 1, q: 0 }], x),
  ...mapNames(TABLE_MODELS, (name) => (_x, y) => {
    const features = sample(LENGTH, Math.sin);
    return fitAndPredict(name, [features, y, getTableOptions(name)], features);
  }),
};

/** For returns, which have a unit but no offset. */
const PROPORTIONAL = {
  ewmaVolatility: (x) => baselines.ewmaVolatility(x),
  ...mapNames('Naive Drift', (name) => (x) => {
    const volatility = baselines.ewmaVolatility(x);
    return fitAndPredict(name, [x, volatility], volatility);
  }),
  leadMove: (x, y) => baselines.leadMove(x, y).slice(1),
};

const cases = fc.record({
  seed: fc.nat(1000),
  unit: fc.integer({ min: -90, max: 90 }).map((exponent) => 10 ** (exponent / 10)),
  offset: fc.constantFrom(0, 0.1, -7, 1e3, 1e6),
});
const EXTREME_CASES = [1e-9, 1e9].map((unit) => [{ seed: 1, unit, offset: 100 }]);

/** Checks `compute` on multiples of 0.1 from -2 to 2, whose many ties rounding error could decide. */
function checkUnits(compute, restore, { shifted = true } = {}) {
  const property = fc.property(cases, ({ seed, unit, offset: requested }) => {
    const offset = shifted ? requested : 0;
    const random = createRandom(seed);
    const signals = [0, 1].map(() => [2, -2, ...sample(LENGTH - 2, () => (random.integer(41) - 20) / 10)]);
    const toList = (result) => (typeof result === 'number' ? [result] : [...result]);
    const expected = toList(compute(...signals, 1));
    const actual = toList(compute(...signals.map((signal) => signal.map((value) => (value + offset) * unit)), unit));
    expect(actual.map((value) => restore(value, unit, offset))).toEqual(
      expected.map((value) => expect.closeTo(value, 4)),
    );
  });
  return fc.assert(property, { numRuns: 12, examples: EXTREME_CASES });
}

describe('in units from 1e-9 to 1e9', () => {
  test.each(Object.entries(INVARIANT))('the result is the same: %s', async (_name, compute) => {
    await checkUnits(compute, (value) => value);
  });

  test.each(Object.entries(EQUIVARIANT))('the result follows the unit and the offset: %s', async (_name, compute) => {
    await checkUnits(compute, (value, unit, offset) => value / unit - offset);
  });

  test.each(Object.entries(PROPORTIONAL))('the result follows the unit: %s', async (_name, compute) => {
    await checkUnits(compute, (value, unit) => value / unit, { shifted: false });
  });
});

test('evenly spaced tenths fill the bins as the integers do', () => {
  // scipy.stats.entropy(numpy.histogram(range(10, 21), 10)[0], base=2)
  const expected = expect.closeTo(3.277613, 6);
  const tenths = sample(11, (i) => 1 + i / 10);
  expect(entropy.shannonEntropy(tenths, { bins: 10 })).toEqual(expected);
  expect(entropy.mutualInformation(tenths, tenths, { bins: 10 })).toEqual(expected);
});

describe.each([1e-9, 1, 1e9])('0.1 × %d, up to rounding error', (unit) => {
  const value = 0.1 * unit;
  const constant = sample(LENGTH, (i) => ((i + 1) * 0.1 - i * 0.1) * unit);
  const outcomes = Array.from({ length: LENGTH }, createRandom(1).normal);

  test('has no entropy, Hurst exponent or IMF', () => {
    for (const name of Object.keys(entropy).filter((key) => key.endsWith('Entropy')))
      expect(entropy[name](constant), name).toEqual(entropy[name](constant.map(() => 0)));
    expect(entropy.mutualInformation(constant, outcomes)).toBe(0);
    for (const method of hurst.HURST_METHODS) {
      expect(hurst.hurst(constant, { input: 'increments', method }).exponent).toBeNaN();
      const line = sample(LENGTH, (i) => (1e6 + 0.1 * i) * unit);
      expect(hurst.hurst(line, { input: 'levels', method }).exponent).toBeNaN();
    }
    for (const method of eemd.METHODS) expect(eemd.decompose(constant, { method }).imfs).toEqual([]);
  });

  test('is scored as a constant', () => {
    const exact = constant.map(() => value);
    expect([metrics.r2(constant, exact), metrics.r2(constant, outcomes)]).toEqual([1, 0]);
    expect(() => metrics.mase(outcomes, outcomes, constant)).toThrow('history never changes');
    expect(() => metrics.acf(constant)).toThrow('no autocorrelation');
    expect(() => metrics.quantileDensity(constant)).toThrow('equal quantiles');
    expect(() => metrics.informationGain(constant, outcomes)).toThrow('no uncertainty');
    const rounded = [Math.exp(Math.log(value))];
    expect(metrics.directionAccuracy([2 * value], rounded, [value])).toBe(0.5);
    expect(metrics.coverage(rounded, [value], [value])).toBe(1);
  });

  test.each(TABLE_MODELS.split(' '))('has no effect as a feature of %s', (name) => {
    const predict = (features) => fitAndPredict(name, [features, outcomes, getTableOptions(name)], [0, 2 * value]);
    expect(predict(constant)).toEqual(predict(constant.map(() => value)));
  });

  test('has no effect as an input of ARIMA', () => {
    expect(baselines.fitArima(outcomes, { p: 1, q: 0, exogenous: constant }).slopes).toEqual([0]);
  });

  test('is forecast as itself', () => {
    const quantiles = [
      ...['Garch', 'Arima', 'ArimaGarch'].map((name) => fitAndPredict(name, [constant], constant)),
      fitAndPredict('Linear', [outcomes, constant], outcomes),
    ];
    for (const row of quantiles) expect(row.at(-1) / value).toBeCloseTo(1, 6);
  });
});

test('rounding error adds no extrema to a plateau on a large offset', () => {
  const steps = sample(64, (i) => 1e6 + (Math.floor(i / 8) % 2));
  const perturbed = steps.map((value, i) => value * (1 + Number.EPSILON * (i % 2)));
  expect([...eemd.emd(perturbed).imfs[0]]).toEqual(
    Array.from(eemd.emd(steps).imfs[0], (value) => expect.closeTo(value, 6)),
  );
});

test('a feature whose groups differ within themselves by rounding error splits only between groups', () => {
  const exact = sample(LENGTH, (i) => 0.3 * (1 + (i % 3)));
  const perturbed = exact.map((value, i) => value * (1 + Number.EPSILON * (i % 5)));
  const predict = (features) => fitAndPredict('Forest', [features, sample(LENGTH, Math.sin), { trees: 3 }], features);
  expect(predict(perturbed)).toEqual(predict(exact));
});
