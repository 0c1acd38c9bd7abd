import { InputError, runningMean } from '@gold/internal';
import { selectRows } from '../pipeline/base-table.ts';
import { addColumns, clipFeature, type FeatureTable } from '../pipeline/feature-table.ts';
import type { Stage, StageContext } from '../pipeline/stage.ts';
import type { AlignedInput } from '../study/table/as-of-table.ts';
import { selectColumns } from './select-columns.ts';

/** The size of a change is compared with about the last 60 changes. */
const VARIANCE_RATE = 1 / 60;
/** A level is compared with its mean of about the last two years. */
const LEVEL_RATE = 1 / 500;
/** A level that moves with the price seems to predict it more often than its z-score says, so it needs a higher one. */
const MIN_LEVEL_SCORE = 4.5;

/**
 * An input's change since the previous forecast, in units of its recent changes; zero when nothing new is known.
 * Plain differences serve every series alike, so no look at the data is needed to decide whether logs are allowed.
 */
export function computeFactorChanges({ values, rows }: Pick<AlignedInput, 'values' | 'rows'>): Float64Array {
  const updateVariance = runningMean(VARIANCE_RATE);
  return values.map((value, t) => {
    const change = value - values[t - 1];
    if (Number.isNaN(change) || rows[t] === rows[t - 1]) return 0;
    const deviation = Math.sqrt(updateVariance(change * change));
    return deviation > 0 ? clipFeature(change / deviation) : 0;
  });
}

/** The distance of each value from its running mean, in units of that distance's recent size; zero where it is missing. */
export function standardiseLevels(values: Float64Array, rate: number): Float64Array {
  const [updateMean, updateVariance] = [runningMean(rate), runningMean(rate)];
  return values.map((value) => {
    if (!Number.isFinite(value)) return 0;
    const distance = value - updateMean(value);
    return clipFeature(distance / Math.sqrt(updateVariance(distance * distance))) || 0;
  });
}

/** An input's name stands for its change. */
type FactorColumn = string | { level: string };

function readFactor(column: FactorColumn, table: FeatureTable, context: StageContext): Float64Array {
  const isLevel = typeof column !== 'string';
  const name = isLevel ? column.level : column;
  const input = context.source.inputs.find((candidate) => candidate.name === name);
  if (!input) throw new InputError(`the model reads the input "${name}", which this study lacks`);
  const values = context.memoize(['factor', input, isLevel], () =>
    isLevel ? standardiseLevels(input.values, LEVEL_RATE) : computeFactorChanges(input),
  );
  return selectRows(values, table, context);
}

/** The changes and the levels of those of `settings.inputs` on which the training outcomes depend. The state lists them. */
export function createFactorsStage(settings: { inputs: string[] }): Stage<FactorColumn[]> {
  return {
    name: 'factors',
    settings,
    fit(training, returns, context) {
      function select(columns: FactorColumn[], minLinearScore?: number): FactorColumn[] {
        const candidates = columns.map((column) => readFactor(column, training, context));
        const isSelected = selectColumns(candidates, training, returns, context, minLinearScore);
        return columns.filter((_, index) => isSelected[index]);
      }
      const levels = select(
        settings.inputs.map((level) => ({ level })),
        MIN_LEVEL_SCORE,
      );
      return [...(context.isForced ? settings.inputs : select(settings.inputs)), ...levels];
    },
    isUseful: (columns) => columns.length > 0,
    transform: (table, columns, context) =>
      addColumns(
        table,
        columns.map((column) => [
          typeof column === 'string' ? column : `${column.level} level`,
          readFactor(column, table, context),
        ]),
      ),
  };
}
