import type { ForecastRow } from '../forecast-row.ts';

export interface AuditCheck {
  /** What was done to everything that became known after the forecast issued on `after`. */
  future: 'altered' | 'cut off';
  after: string;
  /** `every day` stands for one cut after each of `compared` consecutive rows, up to `after`. */
  place: 'at a refit' | 'in mid-fold' | 'before a closure' | 'every day';
  /** How many forecasts were compared. */
  compared: number;
  /** How many averages, and sets of touch probabilities, from the forecast issued on `after` were compared too. */
  comparedAnswers?: number;
  /** The earliest of them that changed. `became` is absent if it could no longer be made. */
  change?: { model: string; horizon: number; issued: string; date?: string; was: number[]; became?: number[] };
}

export function findFirstChange(expected: ForecastRow[], actual: ForecastRow[]): AuditCheck['change'] {
  const getKey = ({ model, horizon, issued, lastDate }: ForecastRow): string =>
    JSON.stringify([model, horizon, issued, lastDate]);
  const repeated = new Map(actual.map((row) => [getKey(row), row.quantiles]));
  const changed = expected.filter((row) => row.quantiles.some((value, k) => value !== repeated.get(getKey(row))?.[k]));
  if (changed.length === 0) return undefined;
  const row = changed.reduce((a, b) => (b.issued < a.issued ? b : a));
  const { model, horizon, issued, date, quantiles: was } = row;
  return { model, horizon, issued, date, was, became: repeated.get(getKey(row)) };
}
