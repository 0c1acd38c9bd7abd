import { checkInteger, checkNoOptions, checkOptions, checkSameLength, InputError, readSignal } from '@gold/internal';
import { OPTION_ALIASES } from './option-aliases.ts';
import { readEvents } from './read-columns.ts';

export interface ReliabilityBin {
  count: number;
  /** The mean probability forecast in the bin. */
  probability: number;
  /** The share of those forecasts whose event occurred. */
  frequency: number;
}

function readForecasts(
  caller: string,
  events: ArrayLike<boolean | number>,
  probabilities: ArrayLike<number>,
): [Uint8Array, Float64Array] {
  const outcomes = readEvents(caller, 'events', events);
  const forecasts = readSignal(caller, 'probabilities', probabilities);
  checkSameLength(caller, { events, probabilities });
  const invalid = forecasts.findIndex((value) => value < 0 || value > 1);
  if (invalid < 0) return [outcomes, forecasts];
  throw new InputError(`${caller}: probabilities[${invalid}] is ${forecasts[invalid]}, but must be from 0 to 1`);
}

/**
 * The mean squared error of probability forecasts. The true probability minimises it.
 *
 * @example brierScore([1, 0], [0.8, 0.4]) // 0.1
 */
export function brierScore(events: ArrayLike<boolean | number>, probabilities: ArrayLike<number>): number {
  checkNoOptions('brierScore', arguments[2]);
  const [outcomes, forecasts] = readForecasts('brierScore', events, probabilities);
  return forecasts.reduce((sum, value, i) => sum + (value - outcomes[i]) ** 2, 0) / forecasts.length;
}

/**
 * The points of a reliability chart: how often the event occurred among forecasts of about the same probability. The
 * bins are equally wide, 10 by default, and empty ones are omitted.
 */
export function computeReliability(
  events: ArrayLike<boolean | number>,
  probabilities: ArrayLike<number>,
  options: { binCount?: number } = {},
): ReliabilityBin[] {
  checkOptions('computeReliability', options, ['binCount'], OPTION_ALIASES);
  const { binCount = 10 } = options;
  checkInteger('computeReliability', 'binCount', binCount, 1, 1000);
  const [outcomes, forecasts] = readForecasts('computeReliability', events, probabilities);
  const totals = Array.from({ length: binCount }, () => ({ count: 0, sum: 0, eventCount: 0 }));
  forecasts.forEach((value, i) => {
    const total = totals[Math.min(binCount - 1, Math.floor(value * binCount))];
    total.count++;
    total.sum += value;
    total.eventCount += outcomes[i];
  });
  return totals
    .filter(({ count }) => count > 0)
    .map(({ count, sum, eventCount }) => ({ count, probability: sum / count, frequency: eventCount / count }));
}
