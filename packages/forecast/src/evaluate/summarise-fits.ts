import { createDiagnostic } from '../diagnostics/create-diagnostic.ts';
import type { Diagnostic } from '../diagnostics/diagnostic.ts';
import type { Remark } from '../pipeline/stage.ts';
import type { Fold } from './folds.ts';
import type { TaskResult } from './run-fold.ts';

/** A quantile cannot be learned from fewer outcomes beyond it than this. */
const MIN_TAIL_OUTCOMES = 2;

/** Whether one stage of one model took part in a run's forecasts. */
export interface StageUsage {
  model: string;
  name: string;
  used: boolean;
  /** It was used in `usedCount` of the model's `fitCount` fits: one for each refit and horizon. */
  usedCount: number;
  fitCount: number;
}

/** The stages of each model, in their order. */
export function summariseStages(results: TaskResult[]): StageUsage[] {
  return [...Map.groupBy(results, ({ model }) => model.name)].flatMap(([model, fits]) =>
    [...new Set(fits[0].fitted.map(({ stage }) => stage.name))].map((name) => {
      const usedCount = fits.filter(({ fitted }) =>
        fitted.some(({ stage, used }) => used && stage.name === name),
      ).length;
      return { model, name, used: usedCount > 0, usedCount, fitCount: fits.length };
    }),
  );
}

/** Each distinct remark of each model's fits, with the number of fits that made it. */
export function diagnoseFits(results: TaskResult[]): Diagnostic[] {
  return [...Map.groupBy(results, ({ model }) => model.name)].flatMap(([model, fits]) => {
    const remarks = fits.flatMap(({ fitted }) =>
      fitted.flatMap(({ stage, state, used }): Remark[] => (used && stage.listRemarks?.(state)) || []),
    );
    return [...Map.groupBy(remarks, (remark) => JSON.stringify(remark)).values()].map(
      ({ 0: remark, length: count }) => {
        const data = { model, count, total: fits.length };
        return remark.code === 'forecaster'
          ? createDiagnostic('forecaster', { ...data, text: remark.text })
          : createDiagnostic(remark.code, data);
      },
    );
  });
}

export function diagnoseSparseTails(quantiles: number[], folds: Fold[]): Diagnostic[] {
  const countSeparateOutcomes = ({ training, horizon }: Fold): number => (training.end - training.start) / horizon;
  const fold = folds.reduce((a, b) => (countSeparateOutcomes(b) < countSeparateOutcomes(a) ? b : a));
  const count = countSeparateOutcomes(fold);
  const levels = quantiles.filter((level) => Math.min(level, 1 - level) * count < MIN_TAIL_OUTCOMES);
  if (levels.length === 0) return [];
  return [
    createDiagnostic('sparse-tails', {
      horizon: fold.horizon,
      outcomeCount: Math.max(2, Math.floor(count) + 1),
      levels,
    }),
  ];
}
