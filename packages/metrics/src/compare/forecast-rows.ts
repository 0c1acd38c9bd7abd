import { checkFiniteOrMissing, checkLevels, InputError } from '@gold/internal';

/** One model's forecast of one date, as in a backtest's `forecasts`. Other properties are ignored. */
export interface QuantileForecast {
  model: string;
  /** A number of steps, or the label of a period such as `3m`, which needs `issued`. */
  horizon: number | string;
  /** The date or time forecast, as ISO 8601 text in one format, so that it sorts by time. */
  date: string;
  /** The date of issue, in the same format. */
  issued?: string;
  /** The latest observation at issue. */
  last?: number;
  /** Absent or NaN if the outcome is unknown. */
  actual?: number;
  /** One value for each level, or NaN for a missing one. */
  quantiles: ArrayLike<number>;
  /** The levels of this row, if they are not the option `levels`. */
  levels?: readonly number[];
}

export type CheckedForecast = QuantileForecast & { levels: readonly number[] };
/** One horizon's forecasts by model, and then by a key that pairs the models' rows and sorts by time. */
export type ForecastIndex = Map<string, Map<string, CheckedForecast>>;

const CALLER = 'compareModels';

function checkForecast(row: QuantileForecast, index: number, defaultLevels: readonly number[]): CheckedForecast {
  function checkProperty(name: keyof QuantileForecast, isValid: boolean, expected: string): void {
    if (!isValid)
      throw new InputError(`${CALLER}: forecasts[${index}].${name} must be ${expected}, got ${String(row?.[name])}`);
  }
  const isDate = (text: unknown): boolean => typeof text === 'string' && /^\d{4}-\d\d/.test(text);
  checkProperty('model', typeof row?.model === 'string' && row.model !== '', 'a name');
  const { horizon, date, issued, quantiles, levels = defaultLevels } = row;
  const isPeriod = typeof horizon === 'string' && Number.isNaN(Number(horizon));
  checkProperty(
    'horizon',
    isPeriod || (Number.isSafeInteger(horizon) && Number(horizon) > 0),
    'a positive integer or a period',
  );
  checkProperty('date', isDate(date), 'ISO 8601 text');
  checkProperty('issued', isDate(issued) || (issued === undefined && !isPeriod), 'ISO 8601 text');
  for (const name of ['last', 'actual'] as const) {
    const value = row[name] ?? Number.NaN;
    checkProperty(name, Number.isFinite(value) || Number.isNaN(value), 'a finite number');
  }
  checkLevels(CALLER, `forecasts[${index}].levels`, levels);
  checkFiniteOrMissing(CALLER, `forecasts[${index}].quantiles`, quantiles);
  checkProperty(
    'quantiles',
    quantiles.length === levels.length,
    `one value for each of the levels ${levels.join(', ')}`,
  );
  return { ...row, levels };
}

function serializeValues({ actual, levels, quantiles }: CheckedForecast): string {
  return JSON.stringify([actual ?? null, levels, Array.from(quantiles)]);
}

/** Checks the rows and groups them by horizon. Exact duplicates are dropped with a note, and conflicting ones refused. */
export function indexForecasts(
  forecasts: readonly QuantileForecast[],
  levels: readonly number[],
  notes: string[],
): Map<number | string, ForecastIndex> {
  if (!Array.isArray(forecasts) || forecasts.length === 0)
    throw new InputError(`${CALLER}: forecasts must be an array with at least one row`);
  const horizons = new Map<number | string, ForecastIndex>();
  let duplicateCount = 0;
  for (const [index, unchecked] of forecasts.entries()) {
    const row = checkForecast(unchecked, index, levels);
    // Periods from several dates of issue can end on the same session.
    const key = typeof row.horizon === 'string' ? `${row.date} ${row.issued}` : row.date;
    const models = horizons.getOrInsertComputed(row.horizon, () => new Map());
    const stored = models.getOrInsertComputed(row.model, () => new Map()).getOrInsert(key, row);
    if (stored === row) continue;
    if (serializeValues(stored) !== serializeValues(row))
      throw new InputError(
        `model "${row.model}" has two different rows for ${row.date} at horizon ${row.horizon}; delete one, or rename its model`,
      );
    duplicateCount++;
  }
  if (duplicateCount > 0) notes.push(`Duplicate rows left out: ${duplicateCount}.`);
  return horizons;
}
