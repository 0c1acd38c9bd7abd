import { createRandom, quantileSorted } from '@gold/internal';
import * as fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { fitArima, fitArimaGarch, fitGarch, predictArima, predictArimaGarch, predictGarch } from '../src/index.ts';
import { createNoise, matchCloseTo, roundTripJson } from './helpers.ts';
import {
  best,
  criticalSlope,
  driven,
  fits,
  horizon,
  inputs,
  integrated,
  levels,
  series,
} from './references/arima.json';
import { returns } from './references/garch.json';

function computeRunningSum(values) {
  let sum = 0;
  return values.map((value) => {
    sum += value;
    return sum;
  });
}

const getLastRow = (quantiles) => [...quantiles.slice(-levels.length)];
const listParameters = (model, constant) => [
  ...(constant ? [model.mean] : []),
  ...model.slopes,
  ...model.ar,
  ...model.ma,
  model.variance,
];

describe.each(fits)('ARMA($p, $q), constant: $constant, inputs: $driven', (fit) => {
  const [values, exogenous] = fit.driven ? [driven, inputs] : [series, undefined];
  const model = fitArima(values, { p: fit.p, q: fit.q, constant: fit.constant, exogenous });

  test("the parameters, the likelihood and the criteria equal statsmodels'", () => {
    expect(listParameters(model, fit.constant)).toEqual(matchCloseTo(fit.parameters, 3));
    expect([model.logLikelihood, model.aic, model.bic]).toEqual(matchCloseTo([fit.logLikelihood, fit.aic, fit.bic], 4));
  });

  test("the forecasts equal statsmodels'", () => {
    expect(getLastRow(predictArima(model, values, { levels, exogenous }))).toEqual(matchCloseTo(fit.next, 3));
    if (fit.driven) return;
    expect([...predictArima(model, values.slice(0, 10), { levels: [0.5] })]).toEqual(matchCloseTo(fit.means, 3));
    expect(getLastRow(predictArima(model, values, { levels, horizon, of: 'value' }))).toEqual(
      matchCloseTo(fit.value, 3),
    );
    expect(getLastRow(predictArima(model, values, { levels, horizon }))).toEqual(matchCloseTo(fit.sum, 2));
  });
});

test.each(integrated)("with $d differences, which the KPSS test finds, forecasts equal statsmodels'", (fit) => {
  const values = fit.d === 1 ? computeRunningSum(series) : computeRunningSum(computeRunningSum(series));
  const model = fitArima(values, { p: 2, d: 'auto', q: 1 });
  expect(model.d).toBe(fit.d);
  expect(listParameters(model, fit.d === 1)).toEqual(matchCloseTo(fit.parameters, 3));
  expect(getLastRow(predictArima(model, values, { levels, horizon, of: 'value' }))).toEqual(matchCloseTo(fit.value, 2));
});

test("the KPSS test rejects where statsmodels' does", () => {
  const createTrendingSeries = (slope) => series.map((value, t) => value + slope * t);
  const chosen = [criticalSlope - 1e-5, criticalSlope].map(
    (slope) => fitArima(createTrendingSeries(slope), { d: 'auto', maxOrder: 0 }).d,
  );
  expect(chosen).toEqual([0, 1]);
});

test.each(['aic', 'bic'])("%s chooses the order that statsmodels' does", (criterion) => {
  const { ar, ma } = fitArima(series, { criterion });
  expect([ar.length, ma.length]).toEqual(best[criterion]);
});

test('noise gets no terms, and an order that is given is kept', () => {
  expect(fitArima(createNoise(500))).toMatchObject({ ar: [], ma: [] });
  expect(fitArima(createNoise(500), { q: 1 })).toMatchObject({ ar: [], ma: [expect.closeTo(0, 0.5)] });
});

test('the unit and the offset do not matter', () => {
  const [plain, scaled] = [series, series.map((value) => 1e-9 * (value + 1000))].map((values) => fitArima(values));
  expect([...scaled.ar, ...scaled.ma, scaled.variance * 1e18]).toEqual(
    matchCloseTo([...plain.ar, ...plain.ma, plain.variance], 5),
  );
});

test('inputs that are not yet known widen a later forecast, so that it keeps its coverage', () => {
  const exogenous = createNoise(4000, 2);
  const values = createNoise(4000).map((value, t) => 0.2 * value + (exogenous[t - 1] ?? 0));
  for (const [fit, predict] of [
    [fitArima, predictArima],
    [fitArimaGarch, predictArimaGarch],
  ]) {
    const bounds = predict(fit(values, { exogenous, maxOrder: 0 }), values, {
      exogenous,
      horizon: 2,
      levels: [0.1, 0.9],
    });
    const sums = values.slice(2).map((value, t) => value + values[t + 1]);
    expect(sums.filter((sum, t) => sum > bounds[2 * t] && sum < bounds[2 * t + 1]).length / 4000).toBeCloseTo(0.8, 1.5);
  }
});

describe.each([
  ['ARIMA', fitArima, predictArima],
  ['ARIMA-GARCH', fitArimaGarch, predictArimaGarch],
])('%s', (_name, fit, predict) => {
  test.each([0, 1, 2])('with %d differences a row uses no later row, and a saved model gives the same bits', (d) => {
    const model = fit(driven, { p: 1, d, q: 1, exogenous: inputs });
    const all = predict(model, driven, { exogenous: inputs, horizon: 3 });
    for (const rows of [0, 1, 2, 3, 50]) {
      const options = { exogenous: inputs.slice(0, 2 * rows), horizon: 3 };
      expect(predict(roundTripJson(model), driven.slice(0, rows), options)).toEqual(all.slice(0, 5 * rows));
    }
  });

  test('a flat series and a straight line are continued', () => {
    const [flat, line] = [() => 3, (_, t) => 2 * t].map((value) => Array.from({ length: 80 }, value));
    expect([...predict(fit(flat), flat).slice(-5)]).toEqual(matchCloseTo([3, 3, 3, 3, 3], 6));
    expect([...predict(fit(line, { d: 1 }), line, { of: 'value' }).slice(-5)]).toEqual(
      matchCloseTo(Array(5).fill(160), 6),
    );
  });

  test('short, periodic and discontinuous series give finite, ordered quantiles', async () => {
    const pattern = fc.array(fc.oneof(fc.constant(0), fc.integer({ min: -1e4, max: 1e4 })), {
      minLength: 1,
      maxLength: 40,
    });
    const property = fc.property(pattern, fc.nat(2), fc.boolean(), (period, d, constant) => {
      const values = Array.from({ length: 40 }, (_, t) => period[t % period.length]);
      const quantiles = [...predict(roundTripJson(fit(values, { d, constant })), values).slice(-5)];
      expect(quantiles.every(Number.isFinite)).toBe(true);
      expect(quantiles).toEqual(quantiles.toSorted((a, b) => a - b));
    });
    await fc.assert(property, { numRuns: 15 });
  });

  test('bad input is refused', () => {
    expect(() => fit([1, 2, 3])).toThrow('needs at least 10');
    expect(() => fit(series, { p: 50 })).toThrow('p must be an integer from 0 to 10');
    expect(() => fit(createNoise(12), { p: 5, q: 5 })).toThrow('12 usable rows are too few for 12 parameters');
    expect(() => fit(series, { exogenous: [1, 2, 3] })).toThrow('not a multiple of the 400 rows of series');
    expect(() => predict(fit(driven, { exogenous: inputs, maxOrder: 0 }), driven)).toThrow('needs 400 rows × 2 inputs');
  });
});

test('ARIMA-GARCH without terms is GARCH', () => {
  const expected = predictGarch(fitGarch(returns), returns, { horizon: 3 });
  const quantiles = predictArimaGarch(fitArimaGarch(returns, { maxOrder: 0 }), returns, { horizon: 3 });
  expect([...quantiles]).toEqual(matchCloseTo(expected, 4));
});

test('ARIMA-GARCH quantiles equal those of a plain simulation', () => {
  const values = [0];
  for (const shock of returns) values.push(0.6 * values.at(-1) + shock);
  const model = fitArimaGarch(values, { p: 1, q: 0, errors: 'normal', asymmetric: true });
  const { arima, garch } = model;
  const advance = ({ value, variance }, next) => {
    const shock = next - arima.mean - arima.ar[0] * (value - arima.mean) - garch.mean;
    return {
      value: next,
      variance: garch.omega + (garch.alpha + (shock < 0) * garch.gamma) * shock ** 2 + garch.beta * variance,
    };
  };
  const today = values.reduce(advance, { value: 0, variance: 1 });
  const random = createRandom(5);
  const sums = new Float64Array(100_000)
    .map(() => {
      let [state, sum] = [today, 0];
      for (let step = 0; step < 5; step++) {
        const centre = arima.mean + arima.ar[0] * (state.value - arima.mean) + garch.mean;
        state = advance(state, centre + Math.sqrt(state.variance) * random.normal());
        sum += state.value;
      }
      return sum;
    })
    .sort();
  const expected = levels.map((level) => quantileSorted(sums, level));
  getLastRow(predictArimaGarch(model, values, { horizon: 5, levels })).forEach((value, k) => {
    expect(Math.abs(value - expected[k])).toBeLessThan(0.01 * (expected[2] - expected[0]));
  });
});
