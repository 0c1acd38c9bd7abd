import { InputError } from '@gold/internal';
import { formatDate } from '@gold/series';
import { createDiagnostic } from '../diagnostics/create-diagnostic.ts';
import type { Diagnostic } from '../diagnostics/diagnostic.ts';
import { getEarliestRow, listCalendarRefits } from '../evaluate/folds.ts';
import { restoreFold } from '../evaluate/restore-fold.ts';
import { prepareRun, type Run, type RunOptions } from '../evaluate/run.ts';
import type { Task } from '../evaluate/run-fold.ts';
import { createStage } from '../models/stages.ts';
import { settingsSchema } from '../study/settings.ts';
import type { Study } from '../study/study.ts';
import { findSeriesMismatch } from './series-mismatch.ts';
import { describeInputs, type TrainedModel } from './trained-model.ts';

const SETTING_NAMES = Object.keys(settingsSchema.shape) as (keyof RunOptions)[];

function findLatestRefit({ fits }: TrainedModel): number {
  return Math.max(...fits.map(({ refit }) => refit));
}

function formatInputs({ inputs, hasNews }: Pick<TrainedModel, 'inputs' | 'hasNews'>): string {
  const names = Object.entries(inputs).map(([name, role]) => `${name} (${role})`);
  return ['the target', ...names.sort(), ...(hasNews ? ['news'] : [])].join(', ');
}

/** A run with the model's settings in place of the study's. */
export function prepareTrainedRun(study: Study, model: TrainedModel, options: RunOptions): Run {
  const fixed = ['models' as const, ...SETTING_NAMES].find(
    (name) => name !== 'horizons' && options[name] !== undefined,
  );
  if (fixed) throw new InputError(`${fixed}: a saved model has its own; train another to change that`);
  const [expected, actual] = [formatInputs(model), formatInputs(describeInputs(study))];
  if (expected !== actual)
    throw new InputError(`the model was trained on the features of ${expected}, but this study gives ${actual}`);
  const { settings, subject, classifier, mergeVersion } = model;
  const withoutSettings = Object.fromEntries(SETTING_NAMES.map((name) => [name, undefined]));
  const trainedStudy = {
    ...study,
    ...withoutSettings,
    ...settings,
    transform: settings.transform ?? 'log',
    subject,
    classifier,
    news: study.news?.map((source) => ({ ...source, mergeVersion })),
  };
  // The tasks bring their own models.
  return prepareRun(trainedStudy, { ...options, models: ['naive'] });
}

function checkData(model: TrainedModel, { source: { stamps, prices, dates } }: Run): void {
  const refit = findLatestRefit(model);
  if (stamps[stamps.length - 1] < refit) {
    throw new InputError(
      `the model has seen prices up to ${formatDate(refit)}, so it cannot forecast from ${dates.at(-1)} without looking ahead`,
    );
  }
  const recorded = new Map(model.prices);
  const pairs = dates.flatMap((date, row) => {
    const price = recorded.get(stamps[row]);
    return price === undefined ? [] : [{ date, recorded: price, current: prices[row] }];
  });
  if (pairs.length === 0) {
    throw new InputError(
      `the model cannot be checked against this data, which has none of its prices from ${formatDate(refit)} on`,
    );
  }
  const mismatch = findSeriesMismatch(pairs, prices);
  if (!mismatch) return;
  throw new InputError(
    `the model was trained on another series: its price on ${mismatch.date} was ${mismatch.recorded}, not ${mismatch.current}; run gold train on this one`,
  );
}

/** The tasks of the forecasts that follow the last row, with the saved fits in place of fitting. */
export function restoreTasks(run: Run, model: TrainedModel): Task[] {
  checkData(model, run);
  const { horizons } = run.settings;
  const untrained = horizons.find((horizon) => !model.settings.horizons.includes(horizon));
  if (untrained)
    throw new InputError(
      `horizons: the model was trained for ${model.settings.horizons.join(', ')}, not for ${untrained}`,
    );
  return model.fits
    .filter(({ horizon }) => horizons.includes(horizon))
    .map((fit) => {
      const fitted = fit.stages.map(({ name, settings, used, state }) => ({
        stage: createStage(name, settings),
        used,
        state,
      }));
      const { model: name, settings, without } = fit;
      const stages = fitted.map(({ stage }) => stage);
      return { model: { name, settings, without, stages }, fold: restoreFold(run.source, fit), fitted };
    });
}

export function diagnoseModelAge({ source: { stamps, dates }, settings }: Run, model: TrainedModel): Diagnostic[] {
  const dueRow = Math.max(...listCalendarRefits(stamps, getEarliestRow(settings.horizons[0])));
  const refit = findLatestRefit(model);
  return stamps[dueRow] > refit
    ? [createDiagnostic('outdated-model', { fitted: formatDate(refit), due: dates[dueRow] })]
    : [];
}
