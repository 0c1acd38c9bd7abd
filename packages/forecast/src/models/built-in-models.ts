import { checkNoOptions, InputError } from '@gold/internal';
import { FEATURES } from '../features/registered-features.ts';
import type { Stage } from '../pipeline/stage.ts';
import type { Settings } from '../study/settings.ts';
import type { Study } from '../study/study.ts';
import { LEARNERS } from './learners/registry.ts';
import type { Model } from './model.ts';
import { createStage } from './stages.ts';

export const DEFAULT_MODEL_NAME: string = 'qrlstm';

/** The location and scale, then every kind of feature that the study and the settings provide for. */
export function listFeatureStages(
  { denoise, features = [], transform, season }: Settings,
  { target, inputs = {}, news = [] }: Study,
): Stage[] {
  const lead = Object.keys(inputs).find((name) => inputs[name].role === 'lead');
  const factors = Object.keys(inputs).filter((name) => name !== lead);
  // A daily price has no season to speak of.
  const hasSeason = season !== undefined || transform === 'difference' || target.series.intraday;
  return [
    createStage('location and scale'),
    createStage('returns'),
    ...(denoise.enabled ? [createStage('denoising', denoise)] : []),
    ...(hasSeason ? [createStage('season', { season })] : []),
    ...(lead === undefined ? [] : [createStage('lead', { input: lead })]),
    ...(factors.length > 0 ? [createStage('factors', { inputs: factors })] : []),
    ...(news.length > 0 ? [createStage('news', { denoise })] : []),
    ...features.map((name) => createStage(FEATURES.get(name, 'features').name)),
  ];
}

/** A learner that corrects an offset follows the linear regression, and any other takes its place. */
function listLearnerStages(name: string, { network }: Settings): Stage[] {
  const learner = LEARNERS.get(name, 'learner');
  const stage = createStage(learner.name, learner.name === 'network' ? network : undefined);
  return learner.usesOffset ? [createStage('linear'), stage] : [stage];
}

function createFeatureModel(
  name: string,
  isCalibrated: boolean,
  getLearner = (_settings: Settings): string => name,
): Model {
  return {
    name,
    listStages: (settings, study) => [
      ...listFeatureStages(settings, study),
      ...listLearnerStages(getLearner(settings), settings),
      ...(isCalibrated ? [createStage('drift tracking'), createStage('calibration')] : []),
    ],
  };
}

function createReturnsModel(name: string): Model {
  return { name, listStages: () => [createStage(name)] };
}

const carry: Model = {
  name: 'carry',
  listStages(_settings, { inputs = {} }) {
    if (!Object.values(inputs).some(({ role }) => role === 'lead'))
      throw new InputError('models: carry needs a study with an input whose role is "lead"');
    return ['location and scale', 'carry', 'calibration'].map((name) => createStage(name));
  },
};

const BASELINES: Model[] = [
  ...['naive', 'garch'].map(createReturnsModel),
  carry,
  createFeatureModel('linear', true),
  ...['drift', 'seasonal-naive'].map(createReturnsModel),
  createFeatureModel('regression', false),
  ...['gjr-garch', 'arima', 'arima-garch'].map(createReturnsModel),
  createFeatureModel('arimax', false),
];
const BUILT_IN_MODELS: Model[] = [
  createFeatureModel(DEFAULT_MODEL_NAME, true, ({ learner = 'network' }) => learner),
  ...BASELINES,
  ...['forest', 'boosting'].map((name) => createFeatureModel(name, false)),
  { name: 'series-network', listStages: () => ['series-network', 'calibration'].map((name) => createStage(name)) },
];

/** The models that another must beat to be worth its cost. */
export const BASELINE_NAMES: readonly string[] = BASELINES.map(({ name }) => name);
export const MODEL_NAMES: readonly string[] = BUILT_IN_MODELS.map(({ name }) => name);

/** A built-in model, or the calibrated model of a registered learner. Extend its `listStages` to wrap it. */
export function getModel(name: string, options?: never): Model {
  checkNoOptions('getModel', options);
  const model = BUILT_IN_MODELS.find((candidate) => candidate.name === String(name).toLowerCase());
  if (model) return model;
  if (LEARNERS.has(String(name)) && !LEARNERS.isBuiltIn(name)) return createFeatureModel(name, true);
  throw new InputError(`models: there is no model "${name}"; choose from ${MODEL_NAMES.join(', ')}`);
}
