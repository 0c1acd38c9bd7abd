import { floatAt, newFloats, setFloat } from '../../internal/assembly/arrays';
import { conjugate, listRoots, newComplexes, planTransform, runTransform } from '../../internal/assembly/fourier';
import { multiplyByI } from '../../internal/assembly/fourier-passes';

/** Frees the last job's memory, and returns the address of `count` floats. */
export function allocateFloats(count: i32): usize {
  heap.reset();
  return newFloats(count);
}

/**
 * An even number of real samples is read as half as many complex values. With Z their spectrum and θ = 2πk / length,
 * that of the result is cos θ × conj(Z[-k]) + i sin θ × Z[k].
 */
function transformEven(signal: usize, length: i32): void {
  const half = length >> 1;
  const spectrum = newComplexes(half);
  const roots = listRoots(length, half);
  const factor = f64x2.splat(1 / <f64>half);
  planTransform(half);
  memory.copy(spectrum, signal, (<usize>half) << 4);
  runTransform(spectrum);
  v128.store(signal, f64x2.splat(0));
  for (let offset: usize = 16, end = (<usize>half) << 4; offset < end; offset += 16) {
    const opposite = f64x2.mul(
      inline.always(conjugate(v128.load(spectrum + end - offset))),
      v128.load64_splat(roots + offset),
    );
    const own = f64x2.mul(
      inline.always(multiplyByI(v128.load(spectrum + offset))),
      v128.load64_splat(roots + offset, 8),
    );
    // A forward transform of the reversed spectrum is the inverse transform.
    v128.store(signal + end - offset, f64x2.mul(factor, f64x2.sub(opposite, own)));
  }
  runTransform(signal);
}

function transformOdd(signal: usize, length: i32): void {
  const values = newComplexes(length);
  planTransform(length);
  for (let t = 0; t < length; t++) v128.store(values + ((<usize>t) << 4), v128.load64_zero(signal + ((<usize>t) << 3)));
  runTransform(values);
  v128.store(values, f64x2.splat(0));
  for (let k = 1, value = values + 16; k < length; k++, value += 16) {
    const rotated = inline.always(conjugate(inline.always(multiplyByI(v128.load(value)))));
    v128.store(value, f64x2.mul(rotated, f64x2.splat((2 * k < length ? -1 : 1) / <f64>length)));
  }
  runTransform(values);
  for (let t = 0; t < length; t++) setFloat(signal, t, floatAt(values, 2 * t));
}

/** Replaces a signal with its Hilbert transform. */
export function transformHilbert(signal: usize, length: i32): void {
  if (length & 1) transformOdd(signal, length);
  else transformEven(signal, length);
}
