import { checkInteger, checkOptions, createRandom, DEFAULT_SEED, mean, quantileSorted } from '@gold/internal';
import { OPTION_ALIASES } from './option-aliases.ts';
import { readEvents } from './read-columns.ts';

const RESAMPLES = 2000;
/** Resamples of fewer blocks than this hardly differ. */
const MIN_BLOCKS = 10;
const Z_95 = 1.959964;

export interface CoverageBand {
  coverage: number;
  /** The 95% band. */
  low: number;
  high: number;
}

/** Wilson's score interval for a fraction of `count` independent outcomes. */
function computeWilsonBand(coverage: number, count: number): CoverageBand {
  const extra = (Z_95 * Z_95) / count;
  const halfWidth = Math.sqrt(extra * coverage * (1 - coverage) + (extra * extra) / 4);
  const [low, high] = [-halfWidth, halfWidth].map((side) => (coverage + extra / 2 + side) / (1 + extra));
  return { coverage, low: Math.max(0, low), high: Math.min(1, high) };
}

/**
 * The fraction of outcomes inside their intervals, with a band from the circular block bootstrap, which allows for
 * overlapping forecasts. If the nominal coverage lies in the band, the difference is not significant. With fewer than ten blocks, or
 * outcomes that are all alike, it is Wilson's interval for one outcome in each `horizon`.
 *
 * @param options.horizon how many steps each forecast spans. Blocks are three times as long, or the cube root of the
 * number of forecasts if that is more.
 */
export function coverageBand(
  inside: ArrayLike<boolean | number>,
  options: { horizon?: number; seed?: number } = {},
): CoverageBand {
  checkOptions('coverageBand', options, ['horizon', 'seed'], OPTION_ALIASES);
  const { horizon = 1, seed = DEFAULT_SEED } = options;
  const events = readEvents('coverageBand', 'inside', inside);
  checkInteger('coverageBand', 'horizon', horizon, 1);
  checkInteger('coverageBand', 'seed', seed);
  const count = events.length;
  const block = Math.min(count, Math.max(3 * horizon, Math.ceil(Math.cbrt(count))));
  const coverage = mean(events);
  if (count < MIN_BLOCKS * block || coverage === 0 || coverage === 1)
    return computeWilsonBand(coverage, Math.max(1, count / horizon));
  const totals = new Uint32Array(count + block + 1);
  for (let i = 0; i < count + block; i++) totals[i + 1] = totals[i] + events[i % count];

  const random = createRandom(seed);
  const coverages = new Float64Array(RESAMPLES).map(() => {
    let sum = 0;
    for (let remaining = count; remaining > 0; remaining -= block) {
      const start = random.integer(count);
      sum += totals[start + Math.min(block, remaining)] - totals[start];
    }
    return sum / count;
  });
  coverages.sort();
  return { coverage, low: quantileSorted(coverages, 0.025), high: quantileSorted(coverages, 0.975) };
}
