import { checkFiniteOrMissing, InputError } from '@gold/internal';
import { addColumns, type Column } from '../pipeline/feature-table.ts';
import { createRegistry, type Registry } from '../pipeline/registry.ts';
import type { Stage, StageContext } from '../pipeline/stage.ts';

/** What was known at each issue time: one entry for each row of the target. */
export interface FeatureData {
  dates: string[];
  stamps: Float64Array;
  prices: Float64Array;
  /** Each input's latest known value; NaN where it is masked. */
  inputs: Record<string, Float64Array>;
}

/** Columns that a study can name in `features`. */
export interface Feature {
  name: string;
  /**
   * Gives one column, or several by name, with a value for each row. A value may depend on its row and earlier ones
   * only. Keep it near unit scale, since it is clipped to ±5. NaN stands for a missing value, and becomes zero.
   */
  compute(data: FeatureData): FeatureValues | Promise<FeatureValues>;
}

type FeatureValues = ArrayLike<number> | Record<string, ArrayLike<number>>;

export const FEATURES: Registry<Feature> = createRegistry('feature', ['compute']);

/** Makes a feature available to the `features` setting. It runs on the calling thread. */
export function registerFeature(feature: Feature): void {
  FEATURES.register(feature);
}

/** A registered feature's columns over all rows of the source. */
export function computeFeature(
  name: string,
  { source, memoize }: Pick<StageContext, 'source' | 'memoize'>,
): Promise<[name: string, values: Float64Array][]> {
  const feature = FEATURES.get(name, 'features');
  return memoize(['feature', feature, source], async () => {
    const { dates, stamps, prices } = source;
    const inputs = Object.fromEntries(source.inputs.map((input) => [input.name, input.values]));
    const result = await feature.compute(structuredClone({ dates, stamps, prices, inputs }));
    const isOneColumn = typeof result?.length === 'number' || !result;
    return (isOneColumn ? [[name, result] as Column] : Object.entries(result)).map(
      ([column, values]): [string, Float64Array] => {
        checkFiniteOrMissing(`feature ${name}`, column, values);
        if (values.length === prices.length) return [column, Float64Array.from(values)];
        throw new InputError(
          `feature ${name}: ${column} has ${values.length} values, but there are ${prices.length} rows`,
        );
      },
    );
  });
}

export function createFeatureStage(name: string): Stage {
  FEATURES.get(name, 'features');
  return {
    name,
    async transform(table, _state, context) {
      const columns = await computeFeature(name, context);
      return addColumns(
        table,
        columns.map(([column, values]) => [column, values.subarray(context.firstRow)]),
      );
    },
  };
}
