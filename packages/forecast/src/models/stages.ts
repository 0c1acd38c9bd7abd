import { InputError } from '@gold/internal';
import { createDenoisingStage } from '../features/denoising.ts';
import { createFactorsStage } from '../features/factors.ts';
import { createLeadStage } from '../features/lead-move.ts';
import { createNewsStage } from '../features/news/news.ts';
import { createFeatureStage, FEATURES } from '../features/registered-features.ts';
import { createReturnsStage } from '../features/returns.ts';
import { createSeasonStage } from '../features/season.ts';
import { createWindowsStage } from '../features/windows.ts';
import { markSerialisable, type Stage } from '../pipeline/stage.ts';
import { createCalibrationStage } from './calibration.ts';
import { createDriftTrackingStage } from './drift-tracking.ts';
import { createLearnerStage } from './learners/learner-stage.ts';
import { LEARNERS } from './learners/registry.ts';
import { createLocationScaleStage } from './location-scale/location-scale.ts';

const FACTORIES: Record<string, (settings: never) => Stage> = {
  'location and scale': createLocationScaleStage,
  returns: createReturnsStage,
  denoising: createDenoisingStage,
  season: createSeasonStage,
  lead: createLeadStage,
  factors: createFactorsStage,
  news: createNewsStage,
  windows: createWindowsStage,
  'drift tracking': createDriftTrackingStage,
  calibration: createCalibrationStage,
};

/** A built-in stage, a learner or a registered feature, from the name and the settings of its serialised form. */
export function createStage(name: string, settings?: object): Stage {
  const factory = Object.hasOwn(FACTORIES, name) ? FACTORIES[name] : undefined;
  const isLearner = LEARNERS.has(name);
  if (FEATURES.has(name)) {
    if (factory || isLearner)
      throw new InputError(`features: "${name}" is also the name of a stage; rename the feature`);
    return markSerialisable(createFeatureStage(name));
  }
  if (factory) return markSerialisable(factory(settings as never));
  if (isLearner) return markSerialisable(createLearnerStage(name, settings));
  throw new InputError(`there is no stage "${name}"; if it is a feature or a learner, register it first (--plugin)`);
}
