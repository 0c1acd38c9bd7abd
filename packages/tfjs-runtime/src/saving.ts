import { checkFinite, InputError } from '@gold/internal';

/** Each array as base64 of its little-endian float32 values, which is exact and fits in JSON. */
export function encodeWeights(weights: Float32Array[]): string[] {
  return weights.map(({ buffer, byteOffset, byteLength }) => new Uint8Array(buffer, byteOffset, byteLength).toBase64());
}

/** The reverse of `encodeWeights`. Errors start with `caller`. */
export function decodeWeights(caller: string, encoded: string[]): Float32Array[] {
  if (!Array.isArray(encoded)) throw new InputError(`${caller}: the saved model has no weights`);
  return encoded.map((text, i) => {
    let weights: Float32Array;
    try {
      weights = new Float32Array(Uint8Array.fromBase64(text).slice().buffer);
    } catch {
      throw new InputError(`${caller}: weights[${i}] is not base64 of float32 values`);
    }
    checkFinite(caller, `weights[${i}]`, weights);
    return weights;
  });
}

/** Requires a saved model of the given format, with a version from 1 to `version`. */
export function checkFormat(caller: string, saved: unknown, format: string, version: number): void {
  const found = (saved ?? {}) as { format?: unknown; version?: unknown };
  if (found.format !== format) {
    const remedy = typeof saved === 'string' ? '; pass it through JSON.parse first' : '';
    throw new InputError(`${caller}: this is not a model saved by ${format}${remedy}`);
  }
  if (!Number.isInteger(found.version) || (found.version as number) < 1 || (found.version as number) > version) {
    throw new InputError(
      `${caller}: the model has format version ${found.version}, but this ${format} reads ${version > 1 ? `1 to ${version}` : version}`,
    );
  }
}
