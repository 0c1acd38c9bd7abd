// Argument checks for the public edge. `caller` is the public function, and `name` the argument as its user knows it.
import { InputError } from './input-error.ts';

function formatValue(value: unknown): string {
  if (Array.isArray(value) || ArrayBuffer.isView(value)) return 'an array';
  if (typeof value === 'bigint') return `${value}n`;
  if (typeof value === 'object' && value !== null) return 'an object';
  return typeof value === 'string' ? JSON.stringify(value) : String(value);
}

function suggestRemedy(value: unknown): string {
  if (typeof value === 'string') return 'convert text to numbers';
  if (Array.isArray(value) || ArrayBuffer.isView(value)) return 'flatten the rows into one array';
  return typeof value === 'number' || value == null ? 'fill or drop missing values' : 'convert it to a number';
}

function checkArray(caller: string, name: string, values: ArrayLike<number>): void {
  if (typeof values === 'object' && typeof values?.length === 'number') return;
  throw new InputError(`${caller}: ${name} must be an array of numbers, got ${formatValue(values)}`);
}

/** Requires an array or typed array of at least `minLength` finite numbers. */
export function checkFinite(caller: string, name: string, values: ArrayLike<number>, minLength: number = 1): void {
  checkArray(caller, name, values);
  if (values.length < minLength) {
    throw new InputError(`${caller}: ${name} has ${values.length} values, but needs at least ${minLength}`);
  }
  for (let i = 0; i < values.length; i++) {
    if (Number.isFinite(values[i])) continue;
    throw new InputError(`${caller}: ${name}[${i}] is ${formatValue(values[i])}; ${suggestRemedy(values[i])} first`);
  }
}

/** Requires an array or typed array whose elements are finite numbers, or NaN for a missing value. */
export function checkFiniteOrMissing(caller: string, name: string, values: ArrayLike<number>): void {
  checkArray(caller, name, values);
  for (let i = 0; i < values.length; i++) {
    if (Number.isFinite(values[i]) || Number.isNaN(values[i])) continue;
    throw new InputError(
      `${caller}: ${name}[${i}] is ${formatValue(values[i])}, but must be a finite number, or NaN for a missing value`,
    );
  }
}

/** Requires arrays, given by name, to be equally long. */
export function checkSameLength(caller: string, arrays: Record<string, ArrayLike<unknown>>): void {
  const [[firstName, first], ...others] = Object.entries(arrays);
  for (const [name, array] of others) {
    if (array.length !== first.length) {
      throw new InputError(`${caller}: ${name} has ${array.length} values, but ${firstName} has ${first.length}`);
    }
  }
}

function formatRange(min: number, max: number): string {
  if (max < Infinity) return ` from ${min} to ${max}`;
  return min > -Infinity ? ` of at least ${min}` : '';
}

/** Requires an integer in `min..max`, both included. */
export function checkInteger(caller: string, name: string, value: number, min = -Infinity, max = Infinity): void {
  if (Number.isSafeInteger(value) && value >= min && value <= max) return;
  throw new InputError(`${caller}: ${name} must be an integer${formatRange(min, max)}, got ${formatValue(value)}`);
}

/** Requires a finite number in `min..max`, both included. */
export function checkNumber(caller: string, name: string, value: number, min = -Infinity, max = Infinity): void {
  if (Number.isFinite(value) && value >= min && value <= max) return;
  throw new InputError(`${caller}: ${name} must be a finite number${formatRange(min, max)}, got ${formatValue(value)}`);
}

/** Requires one of `choices`. */
export function checkChoice(caller: string, name: string, value: unknown, choices: readonly unknown[]): void {
  if (choices.includes(value)) return;
  throw new InputError(
    `${caller}: ${name} must be one of ${choices.map(formatValue).join(', ')}, got ${formatValue(value)}`,
  );
}

/** Requires quantile levels: increasing, and strictly between 0 and 1. */
export function checkLevels(caller: string, name: string, levels: ArrayLike<number>): void {
  checkFinite(caller, name, levels);
  for (let i = 0; i < levels.length; i++) {
    if (levels[i] <= 0 || levels[i] >= 1) {
      throw new InputError(`${caller}: ${name} must lie strictly between 0 and 1, got ${levels[i]}`);
    }
    if (i > 0 && levels[i] <= levels[i - 1]) {
      throw new InputError(`${caller}: ${name} must rise, but ${levels[i]} follows ${levels[i - 1]}`);
    }
  }
}
