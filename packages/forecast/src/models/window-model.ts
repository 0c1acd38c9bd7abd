import { checkOptions } from '@gold/internal';
import type { WindowSeries } from '../features/windows.ts';
import type { Stage } from '../pipeline/stage.ts';
import type { WindowRegressionOptions } from './learners/window-regression.ts';
import type { Model } from './model.ts';
import { createStage } from './stages.ts';

export interface WindowModelOptions extends WindowRegressionOptions {
  series: WindowSeries[];
  /** Stages that run first, such as one that adds a `column` of `series`. */
  featureStages?: Stage[];
}

/**
 * The model of most papers: an estimator on the last `window` values of some series, without calibration.
 *
 * @example
 * createWindowModel('trees', { estimator: { model: 'boosting' }, window: 5, series: [{ form: 'level' }], target: 'level' });
 */
export function createWindowModel(name: string, options: WindowModelOptions): Model {
  checkOptions('createWindowModel', options, ['estimator', 'window', 'target', 'series', 'featureStages']);
  const { series, featureStages = [], ...regression } = options;
  const stages = [
    ...featureStages,
    createStage('windows', { window: regression.window, series }),
    createStage('window regression', regression),
  ];
  return { name, listStages: () => stages };
}
