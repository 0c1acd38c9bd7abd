import { createTransform } from '@gold/internal';

/** The spectrum of a signal followed by its mirror image: term k has k / (2 length) cycles a sample. */
export interface CosineTransform {
  forward(signal: Float64Array): Float64Array;
  inverse(terms: Float64Array): Float64Array;
}

/** The discrete cosine transform (type II), by one Fourier transform of the reordered samples (Makhoul 1980). */
export function createCosineTransform(length: number): CosineTransform {
  const transform = createTransform(length);
  const cos = new Float64Array(length);
  const sin = new Float64Array(length);
  for (let k = 0; k < length; k++) {
    cos[k] = Math.cos((Math.PI * k) / (2 * length));
    sin[k] = Math.sin((Math.PI * k) / (2 * length));
  }
  /** Even samples go forwards from the start, and odd ones backwards from the end. */
  const getReorderedIndex = (t: number): number => 2 * (t & 1 ? length - 1 - (t >> 1) : t >> 1);
  return {
    forward(signal) {
      const reordered = new Float64Array(2 * length);
      for (let t = 0; t < length; t++) reordered[getReorderedIndex(t)] = signal[t];
      const spectrum = transform(reordered);
      const terms = new Float64Array(length);
      for (let k = 0; k < length; k++) terms[k] = spectrum[2 * k] * cos[k] + spectrum[2 * k + 1] * sin[k];
      return terms;
    },
    inverse(terms) {
      const conjugate = new Float64Array(2 * length);
      for (let k = 0; k < length; k++) {
        const opposite = k === 0 ? 0 : terms[length - k];
        conjugate[2 * k] = terms[k] * cos[k] + opposite * sin[k];
        conjugate[2 * k + 1] = opposite * cos[k] - terms[k] * sin[k];
      }
      const reordered = transform(conjugate);
      const signal = new Float64Array(length);
      for (let t = 0; t < length; t++) signal[t] = reordered[getReorderedIndex(t)] / length;
      return signal;
    },
  };
}
