// An anchor is a horizon at which the model is fitted. The paths pass through its quantiles, and interpolate between anchors.
import { InputError } from '@gold/internal';
import { findInputByRole } from '../../study/table/find-input.ts';
import { getEarliestRow } from '../folds.ts';
import type { ForecastRow } from '../forecast-row.ts';
import type { Run } from '../run.ts';
import type { TaskResult } from '../run-fold.ts';
import { coversTails } from '../scores/risk.ts';

/** Fixed, so that the months of a backtest share their fits although they differ in length. */
const ANCHOR_GRID = [1, 5, 20, 60, 120, 250];

export function sortSteps(steps: Iterable<number>): number[] {
  return [...new Set(steps)].sort((a, b) => a - b);
}

/** The run at other horizons, with the same cache. A period may exceed the limit of the setting. */
export function replaceHorizons(run: Run, horizons: Iterable<number>): Run {
  return { ...run, settings: { ...run.settings, horizons: sortSteps(horizons) } };
}

export function checkPathLevels({ settings }: Run): void {
  if (!coversTails(settings.quantiles))
    throw new InputError('quantiles: paths need a level from 0.01 to 0.1, and one from 0.9 to 0.99');
}

/**
 * The horizons to fit for a row's paths, as far as its history allows.
 *
 * @param steps the requested horizons
 * @param endSteps the last step of each average and schedule, which gets the nearest anchor of the grid
 */
export function listAnchors({ source }: Run, row: number, steps: number[], endSteps: number[]): number[] {
  const hasHistory = (step: number): boolean => row >= getEarliestRow(step);
  const grid = ANCHOR_GRID.filter(hasHistory);
  const findNearest = (step: number): number[] =>
    grid.toSorted((a, b) => Math.abs(Math.log(a / step)) - Math.abs(Math.log(b / step))).slice(0, 1);
  // The lead's move arrives whole in the first step, which no interpolation would show.
  const first = findInputByRole(source.inputs, 'lead') ? [1] : [];
  return sortSteps([...first, ...steps, ...endSteps.flatMap(findNearest)].filter(hasHistory));
}

/** Finds a model's forecast from a row at a horizon. */
export type ForecastLookup = (model: string, horizon: number, row: number) => ForecastRow | undefined;

/** Under a causal protocol, a result has a forecast for every row of its test range. */
export function createForecastLookup(results: TaskResult[]): ForecastLookup {
  const groups = Map.groupBy(results, ({ model, fold }) => `${fold.horizon} ${model.name}`);
  return (model, horizon, row) => {
    const result = groups
      .get(`${horizon} ${model}`)
      ?.find(({ fold: { testRange } }) => testRange.start <= row && row < testRange.end);
    return result?.rows[row - result.fold.testRange.start];
  };
}
