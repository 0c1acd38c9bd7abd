import { createRandom } from '@gold/internal';

/** Trials 2p and 2p + 1 share the noise of pair p, with opposite signs. */
export function countPairs(trials: number): number {
  return Math.ceil(trials / 2);
}

/** Fills `out` with the standard white noise of one pair of trials. */
export function fillWhiteNoise(out: Float64Array, seed: number, pair: number): void {
  const random = createRandom(seed, pair);
  for (let i = 0; i < out.length; i++) out[i] = random.normal();
}

/** One pair's part of a bank: the noise of all pairs, end to end. */
export function getBankRow(bank: Float64Array, pair: number, length: number): Float64Array {
  return bank.subarray(pair * length, (pair + 1) * length);
}
