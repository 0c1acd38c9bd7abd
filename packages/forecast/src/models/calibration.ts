import { InputError } from '@gold/internal';
import { calibrateQuantiles } from '@gold/metrics';
import { computeOutcomes } from '../pipeline/base-table.ts';
import { setQuantiles, standardise, unstandardise } from '../pipeline/feature-table.ts';
import type { Stage } from '../pipeline/stage.ts';

/** The outcomes are already divided by their scale, so the step of the calibration is fixed in that unit. */
const DEFAULT_RATE = 0.005;

/** Shifts each quantile by the outcomes that have arrived, so that in the long run the nominal share lies below it. */
export function createCalibrationStage(settings: { rate: number } = { rate: DEFAULT_RATE }): Stage {
  return {
    name: 'calibration',
    settings,
    transform(table, _state, context) {
      const { horizon, firstRow, firstPredicted: first } = context;
      const levels = context.settings.quantiles;
      const width = levels.length;
      if (!table.quantiles) throw new InputError('calibration: it must follow a stage that gives quantiles');
      const outcomes = computeOutcomes(context, horizon, { start: firstRow + first, end: firstRow + table.rows });
      const calibrated = calibrateQuantiles(
        standardise(table, table.quantiles.subarray(first * width), first, width),
        standardise(table, outcomes, first),
        { levels, horizon, rate: settings.rate },
      );
      return setQuantiles(table, unstandardise(table, calibrated, first, width), first, width);
    },
  };
}
