import { uniformFloat64 } from 'pure-rand/distribution/uniformFloat64';
import { uniformInt } from 'pure-rand/distribution/uniformInt';
import { xoroshiro128plusFromState } from 'pure-rand/generator/xoroshiro128plus';

export const DEFAULT_SEED: number = 1;

export interface Random {
  /** Uniform on [0, 1). */
  uniform(): number;
  /** Standard normal. */
  normal(): number;
  /** Uniform on the integers `0..count - 1`. */
  integer(count: number): number;
}

/** MurmurHash3's finaliser: pure-rand takes a state as it is, and near states would start with near outputs. */
function scramble(word: number): number {
  const a = Math.imul(word ^ (word >>> 16), 0x85ebca6b);
  const b = Math.imul(a ^ (a >>> 13), 0xc2b2ae35);
  return b ^ (b >>> 16);
}

/**
 * The random stream named by a list of integers, such as `(seed, trial)`. Different lists give unrelated
 * streams, so work can be split in any way without changing its result.
 */
export function createRandom(...keys: number[]): Random {
  const words = keys.flatMap((key) => [key | 0, Math.floor(key / 0x1_0000_0000) | 0]);
  const state = [1, 2, 3, 4].map((lane) =>
    words.reduce((hash, word) => scramble((hash ^ word) + 0x9e3779b9), scramble(lane)),
  );
  const generator = xoroshiro128plusFromState(state);
  let spare = Number.NaN;
  return {
    uniform: () => uniformFloat64(generator),
    integer: (count) => uniformInt(generator, 0, count - 1),
    // Marsaglia's polar method, which yields two values at a time.
    normal(): number {
      if (!Number.isNaN(spare)) {
        const value = spare;
        spare = Number.NaN;
        return value;
      }
      for (;;) {
        const u = 2 * uniformFloat64(generator) - 1;
        const v = 2 * uniformFloat64(generator) - 1;
        const radius = u * u + v * v;
        if (radius >= 1 || radius === 0) continue;
        const factor = Math.sqrt((-2 * Math.log(radius)) / radius);
        spare = v * factor;
        return u * factor;
      }
    },
  };
}
