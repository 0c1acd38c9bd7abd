import { checkChoice, InputError } from '@gold/internal';
import { resolveSettings, type Settings, type Variant } from '../study/settings.ts';
import type { Study } from '../study/study.ts';
import { DEFAULT_MODEL_NAME, getModel, MODEL_NAMES } from './built-in-models.ts';
import { type Forecaster, resolveForecaster } from './forecaster.ts';
import type { Model, ResolvedModel } from './model.ts';

/** The name of a built-in model, a variant or a registered learner; or a program's own model or forecaster. */
export type ModelChoice = string | Model | Forecaster;

/** The stages that have a check, and so can be forced. */
const CHECKED_STAGES = ['denoising', 'season', 'factors', 'news', 'network'];

function resolveModel(model: Model, settings: Settings, study: Study, without: string[] = []): ResolvedModel {
  const inputs = Object.fromEntries(Object.entries(study.inputs ?? {}).filter(([name]) => !without.includes(name)));
  const stages = model.listStages(settings, { ...study, inputs, news: without.includes('news') ? [] : study.news });
  const forceable = [...new Set([...CHECKED_STAGES, ...stages.map(({ name }) => name)])];
  if (Array.isArray(settings.stages))
    for (const name of settings.stages) checkChoice('options', 'stages', name, forceable);
  return { name: model.name, stages, settings, without };
}

function resolveVariant(name: string, variant: Variant, settings: Settings, study: Study): ResolvedModel {
  const { model = DEFAULT_MODEL_NAME, without = [], ...changes } = variant;
  if (MODEL_NAMES.includes(name.toLowerCase()))
    throw new InputError(`variants: "${name}" is a built-in model; choose another name`);
  const removable = [...Object.keys(study.inputs ?? {}), ...(study.news?.length ? ['news'] : [])];
  for (const input of without) checkChoice(`variants.${name}`, 'without', input, removable);
  return { ...resolveModel(getModel(model), resolveSettings(settings, changes), study, without), name };
}

/** The default model, the study's variants, and the baselines that suit the study. */
function listDefaultModels({ variants = {}, transform, season }: Settings, { inputs = {} }: Study): string[] {
  const hasSeason = season !== undefined || transform === 'difference';
  const hasLead = Object.values(inputs).some(({ role }) => role === 'lead');
  return [
    DEFAULT_MODEL_NAME,
    ...Object.keys(variants),
    'naive',
    'garch',
    ...(hasLead ? ['carry'] : []),
    ...(hasSeason ? ['seasonal-naive'] : []),
    'linear',
  ];
}

export function resolveModels(
  study: Study,
  settings: Settings,
  choices: readonly ModelChoice[] = listDefaultModels(settings, study),
): ResolvedModel[] {
  const { variants = {} } = settings;
  if (!Array.isArray(choices) || choices.length === 0) throw new InputError('models: name at least one, in a list');
  const isVariant = (choice: ModelChoice): choice is string =>
    typeof choice === 'string' && Object.hasOwn(variants, choice);
  const uniqueChoices = new Set(
    choices.map((choice) => (typeof choice === 'string' && !isVariant(choice) ? getModel(choice) : choice)),
  );
  const models = [...uniqueChoices].map((choice) => {
    if (typeof choice === 'string') return resolveVariant(choice, variants[choice], settings, study);
    if (typeof choice?.listStages === 'function') return resolveModel(choice, settings, study);
    if (typeof choice?.fit === 'function') return resolveForecaster(choice, settings, study);
    throw new InputError('models: each must be a name, or an object with a function fit or listStages');
  });
  if (new Set(models.map(({ name }) => name)).size < models.length)
    throw new InputError('models: two have the same name');
  return models;
}
