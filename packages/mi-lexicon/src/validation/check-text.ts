import { InputError } from '@gold/internal';

/** About a thousand long articles. A longer string is a file that has not been split. */
const MAX_LENGTH = 10_000_000;

/** Names the type of a wrong argument. */
export function describeType(value: unknown): string {
  if (value === null || value === undefined) return String(value);
  if (value instanceof Promise) return 'a promise; await it first';
  if (Array.isArray(value)) return 'an array';
  return typeof value === 'object' ? 'an object' : `a ${typeof value}`;
}

export function checkText(caller: string, name: string, text: unknown): asserts text is string {
  if (typeof text !== 'string') throw new InputError(`${caller}: ${name} must be a string, got ${describeType(text)}`);
  if (text.length > MAX_LENGTH) {
    throw new InputError(`${caller}: ${name} has ${text.length} characters, over the limit of ${MAX_LENGTH}; split it`);
  }
}

export function checkTexts(caller: string, name: string, texts: unknown): asserts texts is readonly string[] {
  if (!Array.isArray(texts)) {
    throw new InputError(`${caller}: ${name} must be an array of strings, got ${describeType(texts)}`);
  }
  for (const [i, text] of texts.entries()) checkText(caller, `${name}[${i}]`, text);
}
