import { load4, store4 } from './vector';

/** MurmurHash3's finaliser. */
function hashWords(words: v128): v128 {
  const a = i32x4.mul(v128.xor(words, i32x4.shr_u(words, 16)), i32x4.splat(0x85ebca6b));
  const b = i32x4.mul(v128.xor(a, i32x4.shr_u(a, 13)), i32x4.splat(0xc2b2ae35));
  return v128.xor(b, i32x4.shr_u(b, 16));
}

/** The mask is a hash of the position, the `stream` and the float at `noise`, so the gradient can make it again. */
export function dropout(x: usize, noise: usize, y: usize, length: usize, rate: f32, scale: f32, stream: i32): void {
  const key = hashWords(i32x4.add(hashWords(v128.load32_splat(noise << 2)), i32x4.splat(stream)));
  const threshold = i32x4.splat(<i32>(rate * 0x1000000));
  let counter = i32x4.add(key, i32x4(0, 1, 2, 3));
  let i: usize = 0;
  do {
    const dropped = i32x4.lt_s(i32x4.shr_u(inline.always(hashWords(counter)), 8), threshold);
    store4(y + i, v128.andnot(f32x4.mul(load4(x + i), f32x4.splat(scale)), dropped));
    counter = i32x4.add(counter, i32x4.splat(4));
    i += 4;
  } while (i < length);
}
