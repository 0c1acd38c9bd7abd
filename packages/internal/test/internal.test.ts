import { expect, test } from 'vitest';
import {
  checkChoice,
  checkFinite,
  checkInteger,
  checkLevels,
  checkSameLength,
  createRandom,
  InputError,
  isInputError,
  mean,
  quantileSorted,
  selectQuantiles,
  standardDeviation,
} from '../src/index.ts';

const drawSamples = (random, count) => Array.from({ length: count }, random.normal);

test('a stream repeats for the same keys', () => {
  expect(drawSamples(createRandom(7, 3), 5)).toEqual(drawSamples(createRandom(7, 3), 5));
});

test('neighbouring streams start with independent standard normal values', () => {
  const first = Array.from({ length: 20_000 }, (_, trial) => createRandom(1, trial).normal());
  expect(Math.abs(mean(first))).toBeLessThan(0.03);
  expect(standardDeviation(first)).toBeCloseTo(1, 1);
  expect(Math.abs(mean(first.slice(1).map((value, i) => value * first[i])))).toBeLessThan(0.03);
});

test('the order of keys and their high bits both matter', () => {
  const firsts = [[1, 2], [2, 1], [1], [1 + 2 ** 32], [-1]].map((keys) => createRandom(...keys).uniform());
  expect(new Set(firsts).size).toBe(5);
});

test('quantiles interpolate as numpy does', () => {
  // numpy.quantile([1, 2, 4, 8], [0, 0.5, 0.75, 1])
  expect([0, 0.5, 0.75, 1].map((level) => quantileSorted([1, 2, 4, 8], level))).toEqual([1, 3, 5, 8]);
});

test('checks name the function, the argument and the invalid value', () => {
  expect(() => checkFinite('f', 'x', [1, Number.NaN])).toThrow('f: x[1] is NaN; fill or drop missing values first');
  expect(() => checkFinite('f', 'x', ['1'])).toThrow('convert text to numbers');
  expect(() => checkFinite('f', 'x', null)).toThrow('must be an array of numbers');
  expect(() => checkSameLength('f', { a: [1], b: [] })).toThrow('f: b has 0 values, but a has 1');
  expect(() => checkInteger('f', 'n', 1.5, 1)).toThrow('f: n must be an integer of at least 1, got 1.5');
  expect(() => checkChoice('f', 'size', 'big', ['compact'])).toThrow('one of "compact", got "big"');
  expect(() => checkLevels('f', 'levels', [0.5, 0.5])).toThrow('must rise');
});

test('an input error is recognised by its code', () => {
  expect(isInputError({ ...new InputError('x') })).toBe(true);
  expect(isInputError(new Error('x'))).toBe(false);
});

test('selected quantiles equal those of the sorted values, at equal and adjacent ranks too', () => {
  const levels = [0, 0.001, 0.002, 0.25, 0.26, 0.5, 0.999, 1];
  for (const length of [1, 2, 9, 100, 5000]) {
    const values = Float64Array.from(drawSamples(createRandom(length), length));
    const expected = levels.map((level) => quantileSorted(values.toSorted(), level));
    expect(selectQuantiles(values, levels)).toEqual(expected);
  }
});
