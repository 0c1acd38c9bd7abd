import { InputError } from '@gold/internal';
import type { Paths } from '@gold/metrics';
import { getTransform } from '../../study/transform.ts';
import type { Run } from '../run.ts';
import type { TouchLevel } from './questions.ts';

export interface Touch {
  /** The level as it was asked for, and as a price. */
  label: string;
  level: number;
  direction: 'up' | 'down';
  /** Whether the last price is already at or beyond the level. The probability is then 1. */
  passed: boolean;
  /** That a price of the target is at or beyond the level, at any session up to the horizon. */
  probability: number;
}

export function reachesLevel(price: number, { level, direction }: Pick<Touch, 'level' | 'direction'>): boolean {
  return direction === 'up' ? price >= level : price <= level;
}

export function checkTouchLevels({ settings }: Run, touches: TouchLevel[]): void {
  const invalid = touches.find(({ value, isRelative }) => value <= (isRelative ? -1 : 0));
  if (invalid && settings.transform !== 'difference')
    throw new InputError(
      `touch: ${invalid.label} is not a positive price; write a change with a percent sign, such as -5%`,
    );
}

export function forecastTouch(
  { source, settings }: Run,
  row: number,
  paths: Pick<Paths, 'computeTouchProbability'>,
  { label, value, isRelative, direction: givenDirection }: TouchLevel,
  step: number,
): Touch {
  const last = source.prices[row];
  // The rounding lets a price of exactly 105 touch +5% of 100.
  const level = isRelative ? Number((last + value * Math.abs(last)).toPrecision(14)) : value;
  const direction = givenDirection ?? (level >= last ? 'up' : 'down');
  const passed = reachesLevel(last, { level, direction });
  const threshold = getTransform(settings).computeReturn(last, level);
  const probability = passed ? 1 : paths.computeTouchProbability(threshold, direction, step);
  return { label, level, direction, passed, probability };
}
