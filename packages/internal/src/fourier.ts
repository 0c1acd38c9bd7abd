import FFT from 'fft.js';

/** A discrete Fourier transform of complex values, each a real part followed by an imaginary part. */
type Transform = (values: Float64Array) => Float64Array;

export function nextPowerOfTwo(value: number): number {
  return value <= 2 ? 2 : 1 << (32 - Math.clz32(value - 1));
}

function powerOfTwoTransform(length: number): Transform {
  const fft = new FFT(length);
  return (values) => {
    const out = new Float64Array(2 * length);
    fft.transform(out, values);
    return out;
  };
}

/** Sets `out` to a × b, or to its conjugate if `sign` is -1, for the first `count` values. */
function multiply(out: Float64Array, a: Float64Array, b: Float64Array, count: number, sign: number): Float64Array {
  for (let i = 0; i < 2 * count; i += 2) {
    const real = a[i] * b[i] - a[i + 1] * b[i + 1];
    out[i + 1] = sign * (a[i] * b[i + 1] + a[i + 1] * b[i]);
    out[i] = real;
  }
  return out;
}

/** Bluestein's algorithm: a transform of any length as a convolution with a chirp. */
function chirpTransform(length: number): Transform {
  const size = nextPowerOfTwo(2 * length - 1);
  const transform = powerOfTwoTransform(size);
  const chirp = new Float64Array(2 * length);
  const filter = new Float64Array(2 * size);
  for (let k = 0, square = 0; k < length; square = (square + 2 * k + 1) % (2 * length), k++) {
    const angle = (Math.PI * square) / length;
    const mirrored = (size - k) % size;
    chirp[2 * k] = Math.cos(angle);
    chirp[2 * k + 1] = -Math.sin(angle);
    filter[2 * k] = filter[2 * mirrored] = chirp[2 * k] / size;
    filter[2 * k + 1] = filter[2 * mirrored + 1] = -chirp[2 * k + 1] / size;
  }
  const response = transform(filter);
  return (values) => {
    const spectrum = transform(multiply(new Float64Array(2 * size), values, chirp, length, 1));
    // Conjugating before and after a transform inverts it.
    const convolved = transform(multiply(spectrum, spectrum, response, size, -1));
    for (let i = 1; i < 2 * length; i += 2) convolved[i] = -convolved[i];
    return multiply(new Float64Array(2 * length), convolved, chirp, length, 1);
  };
}

/** Setting a transform up costs more than running it, so the latest is kept if it is no longer than this. */
const MAX_KEPT_LENGTH = 2 ** 16;
let latest: { length: number; transform: Transform } | undefined;

/** The forward transform of `length` values, as numpy's `fft`. A power of two is several times faster. */
export function createTransform(length: number): Transform {
  if (latest?.length === length) return latest.transform;
  const transform = length === nextPowerOfTwo(length) ? powerOfTwoTransform(length) : chirpTransform(length);
  if (length <= MAX_KEPT_LENGTH) latest = { length, transform };
  return transform;
}
