import {
  type AuditCheck,
  audit,
  type Backtest,
  type BacktestOptions,
  backtest,
  createStage,
  type FeatureTable,
  type SplitOptions,
  type Stage,
  type Study,
  type WindowSeries,
} from '@gold/forecast';
import { executor } from './jobs.ts';

/** The audit runs every model again for each day that it covers, so it covers only the first held-out days. */
const [AUDIT_SHARE, MAX_AUDIT_DAYS] = [1 / 8, 20];

/** One grid of models under one protocol. */
export interface Experiment {
  label: string;
  study: Study;
  options: BacktestOptions & SplitOptions;
}

export interface CompletedExperiment extends Experiment {
  result: Backtest;
}

/** What the papers share: one-day forecasts from one fit, with no stage left out and no series denoised implicitly. */
export const COMMON_OPTIONS = {
  horizons: [1],
  quantiles: [0.5],
  stages: 'all',
  denoise: { enabled: false },
  executor,
} satisfies BacktestOptions;

function resolveOptions({ options }: Experiment): BacktestOptions {
  return { ...COMMON_OPTIONS, split: 'fixed', details: false, ...options };
}

export async function runExperiment(experiment: Experiment): Promise<CompletedExperiment> {
  return { ...experiment, result: await backtest(experiment.study, resolveOptions(experiment)) };
}

function describeChange({ future, after, change }: AuditCheck): string {
  return `With the data after ${after} ${future}, the forecast of "${change?.model}" for ${change?.date} changed.`;
}

/** The audit's outcome and evidence as table cells. Throws if an experiment without look-ahead fails. */
export async function auditExperiment(experiment: CompletedExperiment): Promise<string[]> {
  const { label, study, result } = experiment;
  const dayCount = Math.min(MAX_AUDIT_DAYS, Math.ceil(AUDIT_SHARE * result.scores[0].forecasts));
  const to = result.forecasts[dayCount - 1].date;
  const { passed, checks, inputs } = await audit(study, { ...resolveOptions(experiment), to });
  const comparisonCount = checks.reduce((sum, { compared }) => sum + compared, 0);
  if (passed) return ['passed', `No forecast changed in ${comparisonCount} comparisons over ${dayCount} days.`];
  const evidence = [
    ...checks.filter(({ change }) => change).map(describeChange),
    ...inputs.filter(({ failure }) => failure).map(({ input, failure }) => `The input ${input} failed: ${failure}.`),
  ].join(' ');
  if (!result.lookAhead) throw new Error(`${study.name}, ${label}: the audit failed. ${evidence}`);
  return ['**failed**', evidence];
}

export function selectForecasts({ forecasts }: Pick<Backtest, 'forecasts'>, model: string): Backtest['forecasts'] {
  return forecasts.filter((row) => row.model === model);
}

export function listMedians(rows: Backtest['forecasts']): number[] {
  return rows.map(({ quantiles }) => quantiles[(quantiles.length - 1) / 2]);
}

/** The values that the experiment's models see of `series`, for charts. A decomposition gives several columns. */
export async function captureSeries(
  experiment: Experiment,
  series: WindowSeries[],
  featureStages: Stage[] = [],
): Promise<{ dates: string[]; columns: Float64Array[] }> {
  const captured = Promise.withResolvers<FeatureTable>();
  const capture: Stage = {
    name: 'capture',
    transform(table) {
      captured.resolve(table);
      return table;
    },
  };
  const stages = [...featureStages, createStage('windows', { window: 1, series }), capture, createStage('naive')];
  const models = [{ name: 'capture', listStages: () => stages }];
  await runExperiment({ ...experiment, options: { ...experiment.options, models } });
  const { dates, rows, windows = new Float64Array() } = await captured.promise;
  const width = windows.length / rows;
  return { dates, columns: Array.from({ length: width }, (_, j) => windows.filter((_value, i) => i % width === j)) };
}
