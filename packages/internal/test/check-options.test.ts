import { expect, test } from 'vitest';
import { checkFinite, checkFiniteOrMissing, checkNoOptions, checkOptions } from '../src/index.ts';

const check = (options) => () => checkOptions('f', options, ['maxImfs', 'trials'], { n: 'trials', r: 'tolerance' });

test.each([undefined, {}, { trials: 1 }, { other: undefined }])('the options %j are accepted', (options) => {
  expect(check(options)).not.toThrow();
});

test.each([
  ['max_imf', ' Did you mean "maxImfs"?'],
  ['TRAILS', ' Did you mean "trials"?'],
  ['n', ' Did you mean "trials"?'],
  ['r', ''],
  ['constructor', ''],
])('the unknown option %s is refused, with the nearest name if there is one', (name, suggestion) => {
  expect(check({ [name]: 1 })).toThrow(`f: unknown option "${name}".${suggestion} The options are maxImfs, trials`);
});

test.each([[null], [2], ['trials'], [[0.5]], [new Float64Array(1)]])('%j is not an options object', (options) => {
  expect(check(options)).toThrow('f: options must be an object with the keys maxImfs, trials');
});

test('a function without options refuses an options object, but can be passed to map', () => {
  expect(() => checkNoOptions('f', { axis: 0 })).toThrow('f: unknown option "axis". This function has no options');
  for (const extra of [undefined, 3, [1, 2], {}]) expect(() => checkNoOptions('f', extra)).not.toThrow();
});

test('a non-number is named by its type, with a remedy', () => {
  expect(() => checkFinite('f', 'x', [[1, 2]])).toThrow('x[0] is an array; flatten the rows into one array first');
  expect(() => checkFinite('f', 'x', [1n])).toThrow('x[0] is 1n; convert it to a number first');
});

test.each([null, undefined, '1', Infinity])('only NaN marks a missing value, not %s', (value) => {
  expect(() => checkFiniteOrMissing('f', 'x', [1, Number.NaN, value])).toThrow(/x\[2\] is .*or NaN for a missing/);
});
