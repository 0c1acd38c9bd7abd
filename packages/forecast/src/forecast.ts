import { InputError } from '@gold/internal';
import { answerLatest } from './evaluate/answer-latest.ts';
import type { Forecast } from './evaluate/describe-forecast.ts';
import { checkHistory } from './evaluate/folds.ts';
import { replaceHorizons } from './evaluate/paths/anchors.ts';
import {
  type DatedRunOptions,
  PATH_OPTION_NAMES,
  type PathOptions,
  parseQuestions,
  type ScheduleOptions,
} from './evaluate/paths/questions.ts';
import { checkRunOptions, prepareRun } from './evaluate/run.ts';
import { checkRiskOptions, type RiskOptions } from './evaluate/scores/risk.ts';
import { DEFAULT_MODEL_NAME } from './models/built-in-models.ts';
import { migrateModel, type StoredModel } from './persistence/migrate-model.ts';
import { diagnoseModelAge, prepareTrainedRun, restoreTasks } from './persistence/restore-model.ts';
import type { Study } from './study/study.ts';

export interface ForecastOptions extends DatedRunOptions, RiskOptions, PathOptions, ScheduleOptions {
  /** A model from `train`, to use without fitting. It decides every setting, though `horizons` may choose among its own or be periods and dates. */
  model?: StoredModel;
}

/**
 * The forecast that follows the target's latest price. It equals, bit for bit, the row that a later backtest with
 * the same settings will show for this day.
 */
export async function forecast(study: Study, options: ForecastOptions = {}): Promise<Forecast> {
  checkRunOptions('forecast', options, [
    'model',
    'position',
    'above',
    ...PATH_OPTION_NAMES,
    'schedule',
    'budget',
    'paths',
  ]);
  const trained = options.model && migrateModel(options.model, study);
  const { questions, runOptions } = parseQuestions(options, trained?.settings.horizons[0]);
  const run = trained
    ? prepareTrainedRun(study, trained, runOptions)
    : prepareRun(study, { ...runOptions, models: options.models ?? [DEFAULT_MODEL_NAME] });
  const { protocol, settings } = run;
  if (protocol.lookAhead) throw new InputError(`protocol: ${protocol.name} needs the future, so it can only backtest`);
  checkRiskOptions(options, settings);
  if (!trained) return answerLatest(run, questions, options);
  checkHistory(run, 0);
  const requestedTasks = restoreTasks(run, trained);
  const needsAnchors = questions.needsPaths || questions.datedHorizons.length > 0;
  const tasks = needsAnchors ? restoreTasks(replaceHorizons(run, trained.settings.horizons), trained) : requestedTasks;
  return answerLatest(run, questions, options, { tasks, diagnostics: diagnoseModelAge(run, trained) });
}
