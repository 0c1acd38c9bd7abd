import { addColumns, type Column, type FeatureTable, sliceTable } from './feature-table.ts';
import { type FittedStage, isSerialisable, type Stage, type StageContext } from './stage.ts';

export type FoldContext = Omit<StageContext, 'from'>;

/** The first row of output that the stages after the current one need. */
function findFirstRequiredRow(laterStages: readonly Stage[], { firstPredicted }: FoldContext): number {
  return Math.max(0, firstPredicted - laterStages.reduce((sum, { lookback = 0 }) => sum + lookback, 0));
}

function isForced({ name }: Stage, { settings: { stages = 'checked' }, protocol }: FoldContext): boolean {
  return protocol.lookAhead || (Array.isArray(stages) ? stages.includes(name) : stages === 'all');
}

async function fitStage(
  stage: Stage,
  table: FeatureTable,
  returns: Float64Array,
  context: StageContext,
): Promise<FittedStage> {
  if (!stage.check && !stage.fit) return { stage, used: true };
  const training = sliceTable(table, 0, returns.length);
  if (stage.check && !context.isForced && !(await stage.check(training, returns, context)))
    return { stage, used: false };
  const state = await stage.fit?.(training, returns, context);
  return { stage, state, used: stage.isUseful?.(state) ?? true };
}

export function disposeStages(fitted: readonly FittedStage[]): void {
  for (const { stage, state } of fitted) if (state !== undefined) stage.dispose?.(state);
}

/**
 * Checks and fits each stage on the output of those before it, and returns the fits with the last output.
 *
 * @param returns the outcomes of the table's first rows, which are the training rows
 */
export async function fitStages(
  stages: readonly Stage[],
  input: FeatureTable,
  returns: Float64Array,
  foldContext: FoldContext,
): Promise<{ fitted: FittedStage[]; table: FeatureTable }> {
  const { source, horizon, firstRow, refit, settings, memoize } = foldContext;
  const dependencies: unknown[] = ['fit', source, horizon, firstRow, refit, returns.length, JSON.stringify(settings)];
  const fitted: FittedStage[] = [];
  let table = input;
  try {
    for (const [index, stage] of stages.entries()) {
      const laterStages = stages.slice(index + 1);
      const from = laterStages.some(({ fit, check }) => fit ?? check)
        ? 0
        : findFirstRequiredRow(laterStages, foldContext);
      const context = { ...foldContext, from, isForced: isForced(stage, foldContext) };
      const fit = (): Promise<FittedStage> => fitStage(stage, table, returns, context);
      // Models that start with the same stages, such as `linear` and `qrlstm`, share those fits.
      dependencies.push(isSerialisable(stage) ? JSON.stringify([stage.name, stage.settings]) : {});
      const result = await (isSerialisable(stage) ? memoize(dependencies, fit) : fit());
      fitted.push(result);
      if (result.used) table = await stage.transform(table, result.state, context);
    }
  } catch (error) {
    disposeStages(fitted);
    throw error;
  }
  return { fitted, table };
}

/**
 * Runs fitted stages on a table.
 *
 * @param withheld the name of a stage whose effect is removed: its columns are zero, and its other output is ignored
 */
export async function applyStages(
  fitted: readonly FittedStage[],
  input: FeatureTable,
  foldContext: FoldContext,
  withheld?: string,
): Promise<FeatureTable> {
  const used = fitted.filter((entry) => entry.used);
  const stages = used.map(({ stage }) => stage);
  let table = input;
  for (const [index, { stage, state }] of used.entries()) {
    const from = findFirstRequiredRow(stages.slice(index + 1), foldContext);
    const output = await stage.transform(table, state, { ...foldContext, from });
    const emptyColumns = output.columns.slice(table.columns.length).map((name): Column => [name, []]);
    table = stage.name === withheld ? addColumns(table, emptyColumns) : output;
  }
  return table;
}
