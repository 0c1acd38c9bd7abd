// What the causal forms share: each date's point comes from the window that ends there, and from nothing else.
import { checkInteger, readSignal } from '@gold/internal';
import { runDecomposer, splitDecomposer, type WithDecomposer } from './custom-decomposer.ts';
import { type Decomposition, planDecomposition } from './decomposition.ts';
import { createNoiseBanks } from './noise-banks.ts';
import { runPlan } from './plan.ts';
import { checkSize, type DecomposeOptions, MAX_LENGTH, readSettings, type Settings } from './settings.ts';

export interface Convergence {
  /** Whether the decomposition of every window behind this result converged; see {@link Decomposition}. */
  converged: boolean;
}

export interface WindowOptions {
  /** The number of trailing samples, the current one included, that each value comes from. Default 256. */
  window?: number;
}

export interface FromOption {
  /** The first index to compute. Earlier ones pass through as in the first window, and cost nothing. Default 0. */
  from?: number;
}

/** A causal computation. `Point` is its result at one date, and `Table` its results at all dates. */
export interface Trailing<Point, Table> {
  window: number;
  settings: Settings;
  /** The options with their defaults, as plain data. */
  options: Record<string, unknown>;
  /** The point at the end of a full window. */
  compute(window: Float64Array): Point;
  /** The point of a sample that has no full window behind it. */
  passThrough(value: number): Point;
  createTable(length: number, start: number): Table;
  write(table: Table, index: number, point: Point): void;
}

export interface WindowDecomposer {
  window: number;
  settings: Settings;
  options: Record<string, unknown>;
  decompose(window: Float64Array): Decomposition;
}

/** Checks the options, and prepares to decompose many windows with the same noise, which is made once. */
export function createWindowDecomposer(
  caller: string,
  options: WithDecomposer<DecomposeOptions> & WindowOptions,
  defaultImfs: (window: number) => number,
): WindowDecomposer {
  const { window = 256 } = options;
  checkInteger(caller, 'window', window, 16, 2 ** 16);
  const { maxImfs = defaultImfs(window) } = options;
  const { decomposer, builtIn } = splitDecomposer(options);
  const settings = readSettings(caller, window, { ...builtIn, maxImfs });
  if (decomposer)
    return {
      window,
      settings,
      options: { ...settings, window, method: 'custom' },
      decompose: (values) => runDecomposer(caller, decomposer, values, maxImfs),
    };
  checkSize(caller, 'trials', settings.trials, window, Math.floor(2 ** 28 / (maxImfs + 2)));
  const banks = createNoiseBanks(window, settings, { reused: true });
  return {
    window,
    settings,
    options: { ...settings, window },
    decompose: (values) => runPlan(planDecomposition(values, settings, banks)),
  };
}

/** Checks a signal, and gives its table with the rows before `start` filled in. */
export function initializeTable<Point, Table>(
  caller: string,
  trailing: Trailing<Point, Table>,
  signal: ArrayLike<number>,
  { from = 0 }: FromOption,
): { values: Float64Array; table: Table; start: number } {
  const values = readSignal(caller, 'signal', signal, 1, MAX_LENGTH);
  checkInteger(caller, 'from', from, 0);
  checkSize(caller, 'maxImfs', trailing.settings.maxImfs, values.length, 2 ** 26);
  const start = Math.min(Math.max(from, trailing.window - 1), values.length);
  const table = trailing.createTable(values.length, start);
  for (let t = 0; t < start; t++) trailing.write(table, t, trailing.passThrough(values[t]));
  return { values, table, start };
}

/** Calls `onPoint` with the point at each index from `start` on. */
export function computeRange<Point>(
  trailing: Trailing<Point, unknown>,
  values: Float64Array,
  start: number,
  onPoint: (index: number, point: Point) => void,
): void {
  for (let t = start; t < values.length; t++)
    onPoint(t, trailing.compute(values.subarray(t + 1 - trailing.window, t + 1)));
}

export function computeTable<Point, Table>(
  caller: string,
  trailing: Trailing<Point, Table>,
  signal: ArrayLike<number>,
  options: FromOption,
): Table {
  const { values, table, start } = initializeTable(caller, trailing, signal, options);
  computeRange(trailing, values, start, (t, point) => trailing.write(table, t, point));
  return table;
}
