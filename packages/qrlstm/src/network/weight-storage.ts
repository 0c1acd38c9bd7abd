import { checkChoice, checkOptions, InputError } from '@gold/internal';
import { decodeWeights, encodeWeights, type Network } from '@gold/tfjs-runtime';

const PRECISIONS = ['float32', 'int8'] as const;
export type Precision = (typeof PRECISIONS)[number];

export interface SaveOptions {
  /** Default `float32`, which is exact. `int8` takes about a quarter of the space, and loads as float32 again. */
  precision?: Precision;
}

const LARGEST_BYTE = 127;

/** One weight tensor. The strings are base64. */
export interface StoredWeights {
  length: number;
  /** Float32 values; with `scales`, signed bytes. */
  values: string;
  /** The float32 value of one step of a byte, for each column. */
  scales?: string;
  /** A bit for each weight, set if it is among the values. The others are zero. */
  kept?: string;
}

/** Bytes are stored in whole words, so up to three zeros follow them. */
function encodeBytes(bytes: ArrayLike<number>): string {
  const words = new Float32Array(Math.ceil(bytes.length / 4));
  new Uint8Array(words.buffer).set(bytes);
  return encodeWeights([words])[0];
}

function decodeBytes(text: string): Int8Array {
  return new Int8Array(Uint8Array.fromBase64(text));
}

/** Rounds to whole steps, of a size for each column that puts its largest weight at ±127. */
function quantizeWeights(weights: Float32Array, columnCount: number): { steps: Float32Array; scales: Float32Array } {
  const scales = new Float32Array(columnCount);
  weights.forEach((weight, i) => {
    scales[i % columnCount] = Math.max(scales[i % columnCount], Math.abs(weight) / LARGEST_BYTE);
  });
  return { steps: weights.map((weight, i) => Math.round(weight / (scales[i % columnCount] || Infinity))), scales };
}

/** Biases and other vectors are few, so they stay float32. Zeros are left out where that is smaller. */
function storeWeights(weights: Float32Array, shape: number[], precision: Precision): StoredWeights {
  const { length } = weights;
  const bytes =
    precision === 'int8' && shape.length > 1 ? quantizeWeights(weights, shape[shape.length - 1]) : undefined;
  const all = bytes?.steps ?? weights;
  const nonzero = all.filter((value) => value !== 0);
  const sparse = (length - nonzero.length) * (bytes ? 8 : 32) > length + 128;
  const values = sparse ? nonzero : all;
  const stored: StoredWeights = { length, values: bytes ? encodeBytes(values) : encodeWeights([values])[0] };
  if (bytes) [stored.scales] = encodeWeights([bytes.scales]);
  if (sparse) {
    const kept = new Uint8Array(Math.ceil(length / 8));
    for (let i = 0; i < length; i++) if (all[i] !== 0) kept[i >> 3] |= 1 << (i & 7);
    stored.kept = encodeBytes(kept);
  }
  return stored;
}

/** Checks the options of `save`. */
export function readPrecision(options: SaveOptions): Precision {
  checkOptions('save', options, ['precision']);
  const { precision = 'float32' } = options;
  checkChoice('save', 'precision', precision, PRECISIONS);
  return precision;
}

export function storeNetwork(network: Network, precision: Precision): StoredWeights[] {
  return network.getWeights().map((weights, i) => storeWeights(weights, network.variables[i].shape, precision));
}

/** Throws on anything that `storeWeights` could not have written. */
function decodeTensor({ length, values: text, scales: scaleText, kept: keptText }: StoredWeights): Float32Array {
  const decodeFloats = (encoded: string): Float32Array =>
    encoded === '' ? new Float32Array() : decodeWeights('', [encoded])[0];
  const scales = scaleText === undefined ? undefined : decodeFloats(scaleText);
  const values = scales ? decodeBytes(text) : decodeFloats(text);
  const kept = keptText === undefined ? undefined : decodeBytes(keptText);
  const capacity = kept ? 8 * kept.length : values.length;
  if (!Number.isInteger(length) || length > capacity || length % (scales?.length ?? 1) !== 0) throw new RangeError();
  let valueIndex = 0;
  const weights = new Float32Array(length);
  for (let i = 0; i < length; i++) {
    if (!kept || (kept[i >> 3] >> (i & 7)) & 1) weights[i] = values[valueIndex++] * (scales?.[i % scales.length] ?? 1);
  }
  if (values.length - valueIndex > (scales ? 3 : 0) || !weights.every(Number.isFinite)) throw new RangeError();
  return weights;
}

/** The weights of a saved model, which may have come from a file. */
export function restoreWeights(caller: string, stored: StoredWeights[]): Float32Array[] {
  if (!Array.isArray(stored)) throw new InputError(`${caller}: the saved model has no weights`);
  return stored.map((each, i) => {
    try {
      return decodeTensor(each);
    } catch {
      throw new InputError(`${caller}: weights[${i}] is not a valid encoding of a weight tensor`);
    }
  });
}
