import { checkInteger, checkNumber, InputError } from '@gold/internal';
import type { Order } from '@gold/series';
import type { RunOptions } from '../run.ts';
import { parseOptionDate } from '../test-period.ts';
import { type DateRange, MONTH_COUNTS, PERIOD_PATTERN, parseRange } from './periods.ts';

const MAX_LIST_LENGTH = 30;

/** Run options whose horizons may also be periods (`10d`, `2w`, `3m`, `1y`) or, in a forecast, dates. */
export interface DatedRunOptions extends Omit<RunOptions, 'horizons'> {
  horizons?: readonly (number | string)[];
}

export interface PathOptions {
  /** Periods to average the price over: `month` or `quarter`, and in a forecast also `2026-02`, `2026-Q2` or `FROM..TO`. */
  average?: string | readonly string[];
  /** Prices, or changes such as `+5%`. A price is touched from the side of the last price, unless it is written `above:4000` or `below:4000`. */
  touch?: number | string | readonly (number | string)[];
  /** An even number from 100 to 20,000. Default: 4,000. */
  pathCount?: number;
}

export interface ScheduleOptions {
  /** Quantities to buy, or if negative to sell, in the unit that the price is quoted for. */
  schedule?: readonly Order[];
  /** A total cost of `schedule`, for the probability of exceeding it. */
  budget?: number;
  /** Whether the result includes the paths themselves. */
  paths?: boolean;
}

export interface TouchLevel {
  label: string;
  /** A price, or if `isRelative` a fraction of the last price to add to it. */
  value: number;
  isRelative: boolean;
  direction?: 'up' | 'down';
}

/** What a run is asked beyond the quantiles at its steps. */
export interface Questions extends ScheduleOptions, Pick<PathOptions, 'pathCount'> {
  /** The horizons that are periods or dates. */
  datedHorizons: string[];
  /** False if `horizons` holds only periods and dates, so that the run's own horizons are a placeholder. */
  hasSteps: boolean;
  averages: { label: string; range: DateRange | keyof typeof MONTH_COUNTS }[];
  touches: TouchLevel[];
  needsPaths: boolean;
}

export const PATH_OPTION_NAMES = ['average', 'touch', 'pathCount'] as const;

function readList(name: string, value: unknown): string[] {
  const items = [value ?? []].flat();
  if (items.length > MAX_LIST_LENGTH)
    throw new InputError(`${name}: give at most ${MAX_LIST_LENGTH}, got ${items.length}`);
  return [...new Set(items.map((item) => String(item).trim().toLowerCase()))];
}

function parseTouch(label: string): TouchLevel {
  const [, side, number, percent] =
    /^(?:(above|below):)?([-+]?(?:\d+\.?\d*|\.\d+)(?:e[-+]?\d+)?)(%)?$/.exec(label) ?? [];
  if (!Number.isFinite(Number(number)) || (percent && (side || !/^[-+]/.test(number))))
    throw new InputError(
      `touch: "${label}" must be a price such as 4000 or above:4000, or a signed change such as +5% or -5%`,
    );
  const direction = side ? (side === 'above' ? 'up' : 'down') : undefined;
  return { label, value: Number(number) / (percent ? 100 : 1), isRelative: Boolean(percent), direction };
}

function checkDatedHorizon(horizon: string): void {
  if (/^\d{4}-/.test(horizon)) parseOptionDate('horizons', horizon);
  else if (!PERIOD_PATTERN.test(horizon))
    throw new InputError(
      `horizons: "${horizon}" must be a number of steps, a period such as 10d, 2w, 3m or 1y, or a date such as 2026-03-31`,
    );
}

function checkSchedule({ schedule, budget, paths }: ScheduleOptions): void {
  if (paths !== undefined && typeof paths !== 'boolean') throw new InputError('options: paths must be true or false');
  if (budget !== undefined) checkNumber('options', 'budget', budget);
  if (schedule === undefined && budget !== undefined) throw new InputError('budget: it needs a schedule');
  if (schedule === undefined) return;
  if (!Array.isArray(schedule) || schedule.length === 0)
    throw new InputError('schedule: it must be a list of at least one { date, quantity }');
  for (const [i, order] of schedule.entries()) checkNumber('options', `schedule[${i}].quantity`, order?.quantity);
}

/** Separates the questions from the options that `prepareRun` takes. `placeholderStep` stands in if no horizon is a step. */
export function parseQuestions<Options extends DatedRunOptions & PathOptions & ScheduleOptions>(
  options: Options,
  placeholderStep: number = 1,
): { questions: Questions; runOptions: Omit<Options, 'horizons'> & RunOptions } {
  const { horizons, schedule, budget, paths, pathCount } = options;
  const texts = Array.isArray(horizons) ? horizons.filter((horizon) => typeof horizon === 'string') : [];
  const datedHorizons = readList('horizons', texts);
  datedHorizons.forEach(checkDatedHorizon);
  const steps = (texts.length > 0 ? horizons?.filter((horizon) => typeof horizon !== 'string') : horizons) as number[];
  const hasSteps = texts.length === 0 || steps.length > 0;
  checkSchedule(options);
  if (pathCount !== undefined) checkInteger('options', 'pathCount', pathCount, 100, 20_000);
  if (pathCount !== undefined && pathCount % 2 !== 0)
    throw new InputError(`options: pathCount must be even, got ${pathCount}`);
  const averages = readList('average', options.average).map((label) => ({
    label,
    range: Object.hasOwn(MONTH_COUNTS, label) ? (label as keyof typeof MONTH_COUNTS) : parseRange(label),
  }));
  const touches = readList('touch', options.touch).map(parseTouch);
  const needsPaths = averages.length + touches.length > 0 || schedule !== undefined || paths === true;
  return {
    questions: { datedHorizons, hasSteps, averages, touches, schedule, budget, paths, pathCount, needsPaths },
    runOptions: { ...options, horizons: hasSteps ? steps : [placeholderStep] },
  };
}
