import type { Series } from './panel.ts';
import { WindowSampler } from './window-sampler.ts';

/** However long the horizon, training keeps the rest of each series. */
const MAX_HELD_OUT_FRACTION = 1 / 3;

export interface Split {
  /** The number of leading values of each series that are not held out. */
  trainingLengths: number[];
  training: WindowSampler;
  /** No training window has a target among these windows' targets. */
  validation: WindowSampler;
  all: WindowSampler;
  /** About how many independent outcomes the validation windows have. */
  independentCount: number;
}

interface SplitSettings {
  window: number;
  horizon: number;
  season: number;
  validation: number;
}

/** Holds out the last `validation` fraction of each series, and at least one horizon if the series is long enough. */
export function splitSeries(series: readonly Series[], { window, horizon, season, validation }: SplitSettings): Split {
  const bounds = series.map(({ length }) => {
    const heldOutLength = Math.max(
      Math.round(validation * length),
      Math.min(horizon, Math.floor(MAX_HELD_OUT_FRACTION * length)),
    );
    // A short series also gives windows that are partly empty, but with enough history to have a scale.
    const minHistory = Math.max(Math.min(season + 2, Math.floor(length / 2)), Math.floor(length / 4));
    const start = Math.max(3, Math.min(window, minHistory));
    return { start, boundary: length - heldOutLength, end: length };
  });
  const heldOut = new WindowSampler(
    bounds.map(({ start, boundary, end }) => ({ start: Math.max(start, boundary), end })),
  );
  return {
    trainingLengths: bounds.map(({ boundary }) => boundary),
    training: new WindowSampler(bounds.map(({ start, boundary }) => ({ start, end: boundary }))),
    validation: heldOut,
    all: new WindowSampler(bounds),
    // Neighbouring windows share most of their targets, but their errors at different steps are only partly correlated.
    independentCount: heldOut.count / Math.sqrt(horizon),
  };
}
