import type { Chart, Line } from './chart.ts';
import { formatLevel } from './format.ts';

const MAX_LEVELS = 7;

/** At most `count` of the items, evenly spread, with the first and the last. */
export function sampleEvenly<Item>(items: Item[], count: number): Item[] {
  if (items.length <= count) return items;
  return Array.from({ length: count }, (_, i) => items[Math.round((i * (items.length - 1)) / (count - 1))]);
}

/** The indices of the levels that a chart has room for. They are symmetric, so that the bands stay central. */
export function selectDrawnLevels(levels: number[]): number[] {
  if (levels.length <= MAX_LEVELS) return [...levels.keys()];
  const lower = sampleEvenly([...levels.keys()], MAX_LEVELS).slice(0, MAX_LEVELS >> 1);
  const median = levels.includes(0.5) ? [levels.indexOf(0.5)] : [];
  return [...new Set([...lower, ...median, ...lower.map((k) => levels.length - 1 - k)])].sort((a, b) => a - b);
}

/** A line for each level, shaded in pairs from the outside in. */
export function createFan(levels: number[], values: (k: number) => number[]): Required<Pick<Chart, 'lines' | 'bands'>> {
  const lines = selectDrawnLevels(levels).map(
    (k): Line => ({
      label: formatLevel(levels[k]),
      values: values(k),
      style: levels[k] === 0.5 || levels.length === 1 ? 'accent' : 'edge',
    }),
  );
  return { lines, bands: Array.from({ length: lines.length >> 1 }, (_, k) => [lines.length - 1 - k, k]) };
}
