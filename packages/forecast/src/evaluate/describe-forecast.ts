import { formatDate, formatRow } from '@gold/series';
import { createDiagnostic } from '../diagnostics/create-diagnostic.ts';
import type { Diagnostic } from '../diagnostics/diagnostic.ts';
import { diagnoseData } from './diagnose-data.ts';
import type { ForecastRow } from './forecast-row.ts';
import type { ScheduleCost } from './paths/schedule-cost.ts';
import type { Touch } from './paths/touches.ts';
import { createProvenance, type Provenance, type Run } from './run.ts';
import type { TaskResult } from './run-fold.ts';
import { assessRisk, type Risk, type RiskOptions, TAIL_DEGREES } from './scores/risk.ts';
import { diagnoseFits, diagnoseSparseTails, type StageUsage, summariseStages } from './summarise-fits.ts';
import { describeUpcoming, type Upcoming } from './upcoming.ts';

export interface Forecast extends Provenance {
  /** The local date of issue, or the time for intraday data. */
  issued: string;
  /** The instant of issue, in ISO 8601. Nothing that became known later is used. */
  issuedAt: string;
  /** The target's latest price, and its date. */
  last: number;
  lastDate: string;
  /** Prices by quantile level. `date` is the session forecast, as the calendar has it. */
  forecasts: ({
    model: string;
    horizon: number;
    /** The periods and dates among the horizons that mean this session. */
    requested?: string[];
    date: string;
    quantiles: Record<string, number>;
    touch?: Touch[];
  } & Risk)[];
  /** With `average`. `knownCount` of the period's `sessionCount` prices are already known. */
  averages?: {
    model: string;
    from: string;
    to: string;
    sessionCount: number;
    knownCount: number;
    quantiles: Record<string, number>;
  }[];
  /** With `schedule`: one for each model. */
  schedules?: ScheduleCost[];
  /** With `paths`. `prices[i][path]` is the price at `upcoming.sessions[i]`. */
  paths?: { model: string; prices: Float64Array[] }[];
  upcoming: Upcoming;
  stages: StageUsage[];
  /** Each input's last date used; null if it is masked. */
  inputs: Record<string, string | null>;
}

function findLastDatesUsed({ study, source }: Run, row: number): Forecast['inputs'] {
  const entries = source.inputs.map(({ name, rows, masks }) => {
    const series = study.inputs?.[name].series;
    return [name, masks[row] || !series ? null : formatRow(series, rows[row])];
  });
  const story = source.news.findLast((candidate) => candidate.row <= row);
  if (study.news?.length) entries.unshift(['news', story ? formatDate(story.stamp) : null]);
  return Object.fromEntries(entries);
}

/**
 * The results of the tasks that follow the last row, as one forecast.
 *
 * @param extras the forecasts to list, if not all of the results', and how far the calendar is described
 */
export function describeForecast(
  run: Run,
  results: TaskResult[],
  options: RiskOptions = {},
  extras: { rows?: ForecastRow[]; stepCount?: number; diagnostics?: Diagnostic[] } = {},
): Forecast {
  const { source, settings } = run;
  const {
    rows = results.flatMap((result) => result.rows),
    stepCount = Math.max(...settings.horizons),
    diagnostics = [],
  } = extras;
  const row = source.prices.length - 1;
  const hasRisk = (options.position ?? options.above) !== undefined;
  const { upcoming, diagnostics: calendarDiagnostics } = describeUpcoming(source, source.issuedAt[row], stepCount);
  return {
    issued: source.issued[row],
    issuedAt: new Date(source.issuedAt[row]).toISOString(),
    last: source.prices[row],
    lastDate: source.dates[row],
    forecasts: rows.map(({ model, horizon, last, quantiles }) => ({
      model,
      horizon,
      date: upcoming.sessions[horizon - 1],
      quantiles: Object.fromEntries(settings.quantiles.map((level, k) => [level, quantiles[k]])),
      ...assessRisk(last, quantiles, settings, options),
    })),
    upcoming,
    stages: summariseStages(results),
    inputs: findLastDatesUsed(run, row),
    ...createProvenance(run, [
      ...diagnoseData(run, { start: row, end: row + 1 }),
      ...calendarDiagnostics,
      ...diagnostics,
      ...diagnoseSparseTails(
        settings.quantiles,
        results.map(({ fold }) => fold),
      ),
      ...diagnoseFits(results),
      ...(hasRisk ? [createDiagnostic('tail-model', { degrees: TAIL_DEGREES })] : []),
    ]),
  };
}
