import { isInputError } from '@gold/internal';
import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { backtest, CAUSAL, cutStudy, forecast } from '../src/index.ts';
import { addBars, createLocalMarket, editRows, getSource, LINEAR, scaleRow } from './bad-rows.ts';

const RUNS = 200;
const closeOnly = [1, 2, 3].map(createLocalMarket);
const STUDIES = [...closeOnly, ...closeOnly.map((study) => addBars(addBars(study, 'target'), 'spot'))];
const forecastRange = async (study) => {
  const { forecasts, notes } = await forecast(study, LINEAR);
  return {
    low: forecasts[0].quantiles[0.05],
    median: forecasts[0].quantiles[0.5],
    high: forecasts[0].quantiles[0.95],
    notes,
  };
};
const CLEAN = await Promise.all(STUDIES.map(forecastRange));

function transposeLeadingDigits(value) {
  const [first, , second, ...rest] = value.toExponential(6);
  return Number(`${second}.${first}${rest.join('')}`);
}

const studyIndex = fc.nat(STUDIES.length - 1);
const sourceName = fc.constantFrom('target', 'spot', 'rate', 'implied', 'duty', 'dollar', 'inflation');
/** How many rows before the last. The latest rows matter most. */
const rowAge = fc.oneof(fc.constant(0), fc.nat(5), fc.nat(399));
const factor = fc.constantFrom(2, 5, 10, 31.1, 100, 1000).chain((size) => fc.constantFrom(size, 1 / size));
const corruption = fc.oneof(
  fc.record({ kind: fc.constantFrom('value', 'high', 'low', 'row', 'unit'), factor }),
  fc.record({ kind: fc.constantFrom('transposition', 'fill') }),
);

function corrupt(study, name, age, { kind, factor }) {
  const rowCount = getSource(study, name).series.values.length;
  const index = rowCount - 1 - (age % rowCount);
  return editRows(study, name, (row, i, rows) => {
    if (kind === 'unit') return i >= index ? scaleRow(row, factor) : {};
    if (kind === 'fill') return i >= index && index > 0 ? scaleRow(rows[index - 1], 1) : {};
    if (i !== index) return {};
    if (kind === 'transposition') return { value: transposeLeadingDigits(row.value) };
    return kind === 'row' ? scaleRow(row, factor) : { [kind]: row[kind] * factor };
  });
}

/** Whether a real market could have given the corrupted rows, so that no check can or should reject them. */
function isPlausible(study, corrupted, name, age, { kind, factor }) {
  const [before, after] = [study, corrupted].map((each) => getSource(each, name).series.values);
  // Two repeats of a price are a holiday, and a rate or an index may stand still for two weeks.
  if (kind === 'fill') return name === 'duty' || age < ({ target: 4, spot: 0 }[name] ?? 10) || age > before.length - 30;
  if (name === 'duty') return after.every((duty, i) => Math.abs(duty - before[i]) < 15 && duty > before[i] / 8);
  const limit = { implied: 0.6, rate: 0.06 }[name] ?? 0.22;
  return factor === undefined && after.every((value, i) => Math.abs(Math.log(value / before[i])) < limit);
}

test('after a corruption of any input, the forecast stays near the clean one or the run is an input error', async () => {
  await fc.assert(
    fc.asyncProperty(studyIndex, sourceName, rowAge, corruption, async (index, name, age, change) => {
      const corrupted = corrupt(STUDIES[index], name, age, change);
      fc.pre(!isPlausible(STUDIES[index], corrupted, name, age, change));
      const result = await forecastRange(corrupted).catch((error) => error);
      if (result instanceof Error) {
        expect(isInputError(result) && result.message).toMatch(/line \d+/);
        return;
      }
      // Without its lead a forecast is wider and loses the lead's move, so that is as near as it can be.
      const clean = CLEAN[index];
      const width = clean.high - clean.low;
      expect(Math.abs(result.median - clean.median) / width).toBeLessThan(0.5);
      expect((result.high - result.low) / width).toBeGreaterThan(0.7);
      expect((result.high - result.low) / width).toBeLessThan(1.6);
    }),
    { seed: 13, numRuns: RUNS, endOnFailure: true },
  );
});

test('with a corrupted row, a forecast from cut files is still that row of the backtest', async () => {
  const inputName = sourceName.filter((name) => name !== 'target');
  const change = fc.oneof(corruption, fc.constant({ kind: 'value', factor: 1.09 }));
  await fc.assert(
    fc.asyncProperty(
      studyIndex,
      inputName,
      change,
      fc.integer({ min: -2, max: 4 }),
      async (index, name, edit, delay) => {
        const age = { duty: 0, inflation: 3 }[name] ?? 30;
        const study = corrupt(STUDIES[index], name, age, edit);
        const table = CAUSAL.align(study);
        const corruptedRow = getSource(study, name).series.values.length - 1 - age;
        const row = table.inputs.find((input) => input.name === name).rows.findIndex((r) => r >= corruptedRow) + delay;
        const { forecasts } = await backtest(study, { ...LINEAR, details: false, from: table.dates[row] });
        const result = await forecast(cutStudy(study, table.issuedAt[row]), LINEAR);
        expect(Object.values(result.forecasts[0].quantiles)).toEqual(
          forecasts.find(({ lastDate }) => lastDate === table.dates[row]).quantiles,
        );
      },
    ),
    { seed: 13, numRuns: Math.ceil(RUNS / 5), endOnFailure: true },
  );
});

test('no row of a clean market is masked or named', async () => {
  for (let seed = 4; seed < 4 + RUNS / 10; seed++) {
    const { notes } = await forecast(addBars(createLocalMarket(seed), 'spot'), { models: ['naive'] });
    expect(notes.filter((note) => /line \d|defective/.test(note))).toEqual([]);
  }
});
