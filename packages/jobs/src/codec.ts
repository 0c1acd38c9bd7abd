// Jobs and results as JSON text, for a disk or a network. What JSON lacks is stored as an object with a tag key.
import { InputError, parseJson } from '@gold/internal';

const ARRAY_TYPES = {
  Float64Array,
  Float32Array,
  Int32Array,
  Uint32Array,
  Int16Array,
  Uint16Array,
  Int8Array,
  Uint8Array,
};
const TAGS = ['$array', '$number', '$entries'];

function replaceValue(this: Record<string, unknown>, key: string): unknown {
  // The replacer's second argument has already been through `toJSON`, which would turn a `Date` into a string.
  const value = this[key];
  if (typeof value === 'number') {
    if (Object.is(value, -0)) return { $number: '-0' };
    return Number.isFinite(value) ? value : { $number: String(value) };
  }
  if (value === null || Array.isArray(value) || ['string', 'boolean', 'undefined'].includes(typeof value)) return value;
  const typeName = Object.prototype.toString.call(value).slice('[object '.length, -1);
  if (ArrayBuffer.isView(value) && Object.hasOwn(ARRAY_TYPES, typeName))
    return { $array: typeName, bytes: new Uint8Array(value.buffer, value.byteOffset, value.byteLength).toBase64() };
  if (typeName !== 'Object')
    throw new InputError(
      `encodeData: ${key ? `property "${key}"` : 'the value'} must be plain data, got a ${typeName}`,
    );
  const record = value as object;
  return TAGS.some((tag) => Object.hasOwn(record, tag)) ? { $entries: Object.entries(record) } : record;
}

function reviveValue(_key: string, value: Record<string, unknown> | null): unknown {
  if (value?.$number !== undefined) return Number(value.$number);
  if (value?.$entries !== undefined) return Object.fromEntries(value.$entries as [string, unknown][]);
  if (value?.$array === undefined) return value;
  const typeName = String(value.$array);
  if (!Object.hasOwn(ARRAY_TYPES, typeName))
    throw new InputError(`$array must be one of ${Object.keys(ARRAY_TYPES).join(', ')}, got "${typeName}"`);
  return new ARRAY_TYPES[typeName as keyof typeof ARRAY_TYPES](Uint8Array.fromBase64(String(value.bytes)).buffer);
}

/**
 * Serialises JSON values, typed arrays, `NaN`, the infinities and `-0` on one line, without losing a bit. As in JSON, an
 * `undefined` property is omitted. Other values, such as a `Map`, a `Date` or a function, are refused.
 */
export function encodeData(value: unknown): string {
  return JSON.stringify(value, replaceValue) ?? '';
}

/** The inverse of `encodeData`. */
export function decodeData(text: string): unknown {
  return text === '' ? undefined : parseJson(text, 'the job or result', reviveValue);
}
