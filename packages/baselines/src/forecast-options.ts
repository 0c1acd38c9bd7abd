import { checkInteger, checkLevels, DEFAULT_LEVELS } from '@gold/internal';

export interface ForecastOptions {
  /** How many steps ahead, at most 1,000. Default: 1. */
  horizon?: number;
  /** Default: 0.05, 0.25, 0.5, 0.75 and 0.95. */
  levels?: readonly number[];
}

const MAX_HORIZON = 1000;

export function readForecastOptions(
  caller: string,
  { horizon = 1, levels = DEFAULT_LEVELS }: ForecastOptions,
): Required<ForecastOptions> {
  checkInteger(caller, 'horizon', horizon, 1, MAX_HORIZON);
  checkLevels(caller, 'levels', levels);
  return { horizon, levels: Array.from(levels) };
}
