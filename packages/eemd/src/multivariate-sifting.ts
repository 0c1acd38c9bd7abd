import type { Settings } from './settings.ts';
import { type Sifter, withSifter } from './sifter.ts';

/** The addresses of one signal for each channel. */
type Channels = number[];

/**
 * Writes to `next` the channels less their local mean: the mean, over the directions, of the two envelopes through the
 * samples at which the projection has its extrema. Directions with fewer than `minExtrema` take no part.
 *
 * @returns whether any direction took part
 */
function siftOnce(
  sifter: Sifter,
  directions: Float64Array[],
  current: Channels,
  next: Channels,
  projection: number,
  minExtrema: number,
): boolean {
  let usedCount = 0;
  for (const signal of next) sifter.view(signal).fill(0);
  for (const direction of directions) {
    sifter.view(projection).fill(0);
    for (const [k, signal] of current.entries()) sifter.combine(projection, projection, signal, direction[k]);
    const extremumCount = sifter.countExtrema(projection);
    if (extremumCount < minExtrema) continue;
    usedCount++;
    for (const [k, signal] of current.entries())
      sifter.combine(next[k], next[k], sifter.siftAlong(signal, projection, extremumCount), 1);
  }
  if (usedCount === 0) return false;
  for (const signal of next) sifter.combine(signal, signal, signal, 1 / usedCount - 1);
  return true;
}

/** The IMFs of the first `outputCount` channels, by channel and then fastest first. Each channel has values near 1 in size. */
export function findMultivariateModes(
  channels: Float64Array[],
  outputCount: number,
  directions: Float64Array[],
  settings: Settings,
): Float64Array[][] {
  return withSifter(channels[0].length, settings, (sifter) => {
    const residues = channels.map((channel) => sifter.create(channel));
    const buffers = [0, 1].map(() => channels.map(() => sifter.create()));
    const projection = sifter.create();
    const modes = Array.from({ length: outputCount }, (): Float64Array[] => []);
    for (let order = 0; order < settings.maxImfs; order++) {
      let current = residues;
      for (let round = 0; round < settings.siftings; round++) {
        // As in EMD, an IMF starts from three extrema, and is sifted while it has two.
        if (!siftOnce(sifter, directions, current, buffers[round % 2], projection, round === 0 ? 3 : 2)) break;
        current = buffers[round % 2];
      }
      if (current === residues) break;
      for (const [k, residue] of residues.entries()) sifter.combine(residue, residue, current[k], -1);
      for (const [k, imfs] of modes.entries()) imfs.push(sifter.view(current[k]).slice());
    }
    return modes;
  });
}
