import { floatAt, newFloats, setFloat } from '../../internal/assembly/arrays';
import { newComplexes, planTransform, runTransform } from '../../internal/assembly/fourier';

/**
 * The address of the one-sided power spectrum, summed over segments of `size` samples that overlap by half. Each loses
 * its mean, and with `isTapered` is multiplied by a Hann window.
 */
export function sumPowerSpectra(signal: usize, length: i32, size: i32, isTapered: bool): usize {
  const binCount = (size >> 1) + 1;
  const power = newFloats(binCount);
  const taper = newFloats(size);
  const segment = newComplexes(size);
  memory.fill(power, 0, (<usize>binCount) << 3);
  for (let t = 0; t < size; t++) setFloat(taper, t, isTapered ? 1 - Math.cos((2 * Math.PI * t) / size) : 1);
  planTransform(size);
  for (let start = 0; start + size <= length; start += size - (size >> 1)) {
    let sum: f64 = 0;
    for (let t = 0; t < size; t++) sum += floatAt(signal, start + t);
    const mean = sum / size;
    for (let t = 0; t < size; t++) {
      setFloat(segment, 2 * t, (floatAt(signal, start + t) - mean) * floatAt(taper, t));
      setFloat(segment, 2 * t + 1, 0);
    }
    runTransform(segment);
    for (let k = 0; k < binCount; k++) {
      const real = floatAt(segment, 2 * k);
      const imaginary = floatAt(segment, 2 * k + 1);
      const sides: f64 = k === 0 || 2 * k === size ? 1 : 2;
      setFloat(power, k, floatAt(power, k) + sides * (real * real + imaginary * imaginary));
    }
  }
  return power;
}
