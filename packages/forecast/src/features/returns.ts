import { addColumns } from '../pipeline/feature-table.ts';
import type { Stage } from '../pipeline/stage.ts';

/** Brings the log ratio of two volatilities to about unit scale. */
const VOLATILITY_GAIN = 5;

/** The latest return, and how far the recent volatility lies from the expected one. */
export function createReturnsStage(): Stage {
  return {
    name: 'returns',
    transform(table, _state, { horizon }) {
      const { lastReturn, volatility, stepScale } = table;
      const logRatio = (unit: number, row: number): number => Math.log(volatility[row] / Math.sqrt(horizon) / unit);
      return addColumns(table, [
        ['return', stepScale.map((unit, row) => lastReturn[row] / unit)],
        ['volatility', stepScale.map((unit, row) => VOLATILITY_GAIN * logRatio(unit, row))],
      ]);
    },
  };
}
