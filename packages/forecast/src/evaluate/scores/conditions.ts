import { DAY } from '@gold/series';
import type { AsOfTable } from '../../study/table/as-of-table.ts';
import type { ScoredRow } from './losses.ts';

const WEEKDAYS = ['Sunday', 'Monday', 'Tuesday', 'Wednesday', 'Thursday', 'Friday', 'Saturday'];
const VOLATILITY_THIRDS = ['low volatility', 'medium volatility', 'high volatility'];
/** A step follows a closure if it spans this many times the shortest recent step, or more. */
const MIN_CLOSURE_RATIO = 1.5;
const RECENT_STEP_COUNT = 5;

/** An interval's coverage among the forecasts that share a condition. */
export interface ConditionScore {
  kind: 'closure' | 'event' | 'weekday' | 'volatility';
  /** Such as `after a closure`, `fomc`, `Monday` or `high volatility`. */
  name: string;
  forecasts: number;
  coverage: number;
}

/** The indices of the forecasts that meet each condition. It is the same for all models of one horizon. */
export type Conditions = (Pick<ConditionScore, 'kind' | 'name'> & { indices: number[] })[];

function groupIndices(kind: ConditionScore['kind'], names: string[][], order: string[]): Conditions {
  return order
    .map((name) => ({ kind, name, indices: [...names.keys()].filter((index) => names[index].includes(name)) }))
    .filter(({ indices }) => indices.length > 0);
}

/** A forecast meets a closure or an event if that falls in its last step, just before the price that it forecasts. */
export function listConditions(rows: ScoredRow[], { dates, stamps, sessions }: AsOfTable): Conditions {
  const { length } = rows;
  const firstRow = dates.indexOf(rows[0].date);
  const rowsByDate = new Map(dates.slice(firstRow).map((date, i) => [date, firstRow + i]));
  const targetRows = rows.map(({ date }) => rowsByDate.get(date) as number);
  const measureStep = (row: number): number => sessions.measureSpan(row - 1, stamps[row - 1], stamps[row]);
  const closures = targetRows.map((row) => {
    const usual = Math.min(...Array.from({ length: RECENT_STEP_COUNT }, (_, i) => measureStep(row - 1 - i)));
    return measureStep(row) >= MIN_CLOSURE_RATIO * usual ? ['after a closure'] : [];
  });
  const events = targetRows.map((row) => {
    const [from, to] = [row - 1, row].map((each) => sessions.getInstant(each, stamps[each]));
    return sessions.events.listEvents(from, to, Infinity).map(({ name }) => name);
  });
  // Day 0 of the stamps was a Thursday.
  const weekdays = targetRows.map((row) => [WEEKDAYS.at((Math.floor(stamps[row] / DAY) + 4) % 7) as string]);
  const thirds: string[][] = [];
  for (const [rank, index] of [...rows.keys()].sort((a, b) => rows[a].volatility - rows[b].volatility).entries())
    thirds[index] = [VOLATILITY_THIRDS[Math.floor((3 * rank) / length)]];
  return [
    ...groupIndices('closure', closures, ['after a closure']),
    ...groupIndices(
      'event',
      events,
      sessions.events.kinds.map(({ name }) => name),
    ),
    ...groupIndices('weekday', weekdays, [...WEEKDAYS.slice(1), WEEKDAYS[0]]),
    ...groupIndices('volatility', thirds, VOLATILITY_THIRDS),
  ];
}

/** @param inside for each forecast, 1 if its price fell in the interval, and else 0 */
export function scoreConditions(conditions: Conditions, inside: number[]): ConditionScore[] {
  return conditions.map(({ kind, name, indices }) => ({
    kind,
    name,
    forecasts: indices.length,
    coverage: indices.reduce((sum, index) => sum + inside[index], 0) / indices.length,
  }));
}
