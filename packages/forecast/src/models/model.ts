import type { Stage } from '../pipeline/stage.ts';
import type { Settings } from '../study/settings.ts';
import type { Study } from '../study/study.ts';

/** A list of stages, the last of which leaves quantiles in the table. */
export interface Model {
  name: string;
  listStages(settings: Settings, study: Study): Stage[];
}

/** A model as one run uses it. */
export interface ResolvedModel {
  name: string;
  stages: Stage[];
  /** The run's, with the changes of a variant. */
  settings: Settings;
  /** The inputs that it does not see, or `news`. */
  without: string[];
  /** How many of its folds may be in progress at once. Default: no limit of its own. */
  concurrency?: number;
}
