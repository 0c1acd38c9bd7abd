import type { Score } from '@gold/forecast';
import { auditExperiment, type CompletedExperiment } from './experiment.ts';

export const SCORE_NAMES = ['MAE', 'MAPE %', 'sMAPE %', 'MSE', 'RMSE', 'MBE', 'R²', 'Direction %'];

export function formatNumber(value: number | undefined, digits = 2): string {
  return value?.toFixed(digits) ?? '';
}

/** The cells under `SCORE_NAMES`. */
export function formatScores({ mae, mape, smape, rmse, mbe, r2, directionAccuracy }: Score): string[] {
  const errors = [mae, mape, smape, rmse && rmse ** 2, rmse, mbe].map((value) => formatNumber(value));
  return [...errors, formatNumber(r2, 3), formatNumber(directionAccuracy && 100 * directionAccuracy, 1)];
}

export function formatTable(header: string[], rows: string[][]): string {
  return [header, header.map(() => '---'), ...rows].map((cells) => `| ${cells.join(' | ')} |`).join('\n');
}

export function formatCollapsed(summary: string, table: string): string {
  return [`<details><summary>${summary}</summary>`, table, '</details>'].join('\n\n');
}

export function describePeriod(forecasts: { model: string; date: string }[]): string {
  const rows = forecasts.filter(({ model }) => model === forecasts[0].model);
  return `the ${rows.length} trading days from ${rows[0].date} to ${rows.at(-1)?.date}`;
}

/** One score of each model, with a column for each experiment, and one for `published` if it is given. */
export function formatComparison(
  columns: { label: string; result: { scores: Score[] } }[],
  key: 'mae' | 'mape',
  published?: Record<string, number>,
): string {
  return formatTable(
    ['Model', ...(published ? ['Published'] : []), ...columns.map(({ label }) => label)],
    columns[0].result.scores.map(({ model }, index) => [
      model,
      ...(published ? [formatNumber(published[model])] : []),
      ...columns.map(({ result }) => formatNumber(result.scores[index][key])),
    ]),
  );
}

export function formatAllScores(experiments: CompletedExperiment[]): string {
  return formatTable(
    ['Run', 'Model', ...SCORE_NAMES],
    experiments.flatMap(({ label, result }) =>
      result.scores.map((score) => [label, score.model, ...formatScores(score)]),
    ),
  );
}

/** Audits every model of each experiment, and gives the section that reports it. */
export async function createAuditSection(experiments: CompletedExperiment[]): Promise<string[]> {
  const rows = await Promise.all(
    experiments.map(async (experiment) => [experiment.label, ...(await auditExperiment(experiment))]),
  );
  return [
    '### Audit',
    'The audit alters or removes later data and runs every model again, over the first held-out days. It stops at the first forecast that changes.',
    formatTable(['Run', 'Audit', 'Evidence'], rows),
  ];
}
