// Every address and stride that a routine takes counts floats, not bytes. Blocks of memory end in padding, so a
// load may run past the end of an array; lanes past the end never reach a result.

export function load4(address: usize): v128 {
  return v128.load(address << 2);
}

/** The four floats after those of `load4`, addressed so that V8 sees the two loads as adjacent. */
export function loadNext4(address: usize): v128 {
  return v128.load(address << 2, 16);
}

export function load1(address: usize): f32 {
  return load<f32>(address << 2);
}

export function store1(address: usize, value: f32): void {
  store<f32>(address << 2, value);
}

export function store4(address: usize, value: v128): void {
  v128.store(address << 2, value);
}

/**
 * Stores two vectors at a byte `pointer`. Under `--experimental-wasm-revectorize`, V8 starts from such a pair of stores
 * and joins all that computes them into 256-bit operations.
 */
export function storePair(pointer: usize, low: v128, high: v128): void {
  v128.store(pointer, low);
  v128.store(pointer, high, 16);
}

export function copy8(from: usize, to: usize): void {
  storePair(to << 2, v128.load(from << 2), v128.load(from << 2, 16));
}

/** Stores the first `count` lanes: all four if `count` is larger, and none if it is not positive. */
export function storeUpTo(address: usize, value: v128, count: isize): void {
  const pointer = address << 2;
  if (count >= 4) {
    v128.store(pointer, value);
  } else if (count > 0) {
    v128.store32_lane(pointer, value, 0);
    if (count > 1) v128.store32_lane(pointer, value, 1, 4);
    if (count > 2) v128.store32_lane(pointer, value, 2, 8);
  }
}

/** Stores the first `count` of eight lanes. */
export function storePairUpTo(address: usize, low: v128, high: v128, count: isize): void {
  if (count >= 8) {
    storePair(address << 2, low, high);
  } else {
    inline.always(storeUpTo(address, low, count));
    inline.always(storeUpTo(address + 4, high, count - 4));
  }
}

/** `sum + a * b`, rounded twice, as on every processor. */
export function addProduct(sum: v128, a: v128, b: v128): v128 {
  return f32x4.add(sum, f32x4.mul(a, b));
}

export function dot(a: usize, b: usize, length: usize): f32 {
  let sums = f32x4.splat(0);
  let i: usize = 0;
  for (; i + 4 <= length; i += 4) sums = addProduct(sums, load4(a + i), load4(b + i));
  let sum = f32x4.extract_lane(sums, 0) + f32x4.extract_lane(sums, 1);
  sum += f32x4.extract_lane(sums, 2) + f32x4.extract_lane(sums, 3);
  for (; i < length; i++) sum += load1(a + i) * load1(b + i);
  return sum;
}

/** Zero for values that approach the subnormal range, where many processors are far slower. */
export function flushTiny(value: v128): v128 {
  return v128.andnot(value, f32x4.lt(f32x4.abs(value), f32x4.splat(1e-18)));
}
