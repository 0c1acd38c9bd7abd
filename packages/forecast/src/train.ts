import { InputError } from '@gold/internal';
import { checkHistory } from './evaluate/folds.ts';
import { replaceHorizons } from './evaluate/paths/anchors.ts';
import { resolveHorizon } from './evaluate/paths/periods.ts';
import { type DatedRunOptions, parseQuestions } from './evaluate/paths/questions.ts';
import { checkRunOptions, prepareRun } from './evaluate/run.ts';
import { planLatestTasks, runTasks } from './evaluate/run-tasks.ts';
import { DEFAULT_MODEL_NAME } from './models/built-in-models.ts';
import { checkSerialisable, saveModel, type TrainedModel } from './persistence/trained-model.ts';
import { MAX_HORIZON } from './study/settings.ts';
import type { Study } from './study/study.ts';

/**
 * Fits the default model, or those in `models`, as `forecast` would now. Given as `model` to `forecast`, the result gives
 * the same forecasts without fitting, until the next refit is due. A period or a date among the horizons is fitted at the
 * number of steps that it has now, and at most 250.
 */
export async function train(study: Study, options: Omit<DatedRunOptions, 'protocol'> = {}): Promise<TrainedModel> {
  checkRunOptions('train', options);
  const { questions, runOptions } = parseQuestions(options);
  const baseRun = prepareRun(study, { ...runOptions, models: options.models ?? [DEFAULT_MODEL_NAME] });
  if (baseRun.protocol.lookAhead) throw new InputError('protocol: a model that looks ahead cannot be saved');
  baseRun.models.forEach(checkSerialisable);
  checkHistory(baseRun, 0);
  const { source, settings } = baseRun;
  const run = replaceHorizons(baseRun, [
    ...(questions.hasSteps ? settings.horizons : []),
    ...questions.datedHorizons.map((horizon) =>
      Math.min(MAX_HORIZON, resolveHorizon(source, source.prices.length - 1, horizon)),
    ),
  ]);
  checkHistory(run, 0);
  return saveModel(run, await runTasks(run, planLatestTasks(run)));
}
