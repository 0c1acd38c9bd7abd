import { mean } from '@gold/internal';
import type { AlignedInput, AsOfTable } from '../study/table/as-of-table.ts';
import type { ForecastRow } from './forecast-row.ts';
import type { Run } from './run.ts';
import { runFold, type TaskOutput } from './run-fold.ts';
import { computeLosses, type ScoredRow, testLossDifference } from './scores/losses.ts';
import type { Scored } from './scores/scores.ts';

export interface Importance {
  model: string;
  horizon: number;
  /** The name of an input or a registered feature, or `news`, `denoising`, `season` or `network`. */
  input: string;
  /** The share by which the loss in the test period rises when it is masked. Negative if it does harm. */
  lossIncrease: number;
  pValue: number | null;
}

/** The built-in stages whose effect can be removed without a refit. */
const REMOVABLE_STAGES = ['news', 'denoising', 'season', 'network'];

function maskInput({ source, memoize }: Run, input: AlignedInput): AsOfTable {
  return memoize(['masked', source, input], () => {
    const missing = input.values.map(() => Number.NaN);
    const masked = { ...input, values: missing, settledValues: undefined, ranges: missing };
    return { ...source, inputs: source.inputs.map((other) => (other === input ? masked : other)) };
  });
}

/** A task's forecasts again, from the same fits, with each input and each removable stage withheld in turn. */
export async function withholdEach(run: Run, output: TaskOutput): Promise<[name: string, rows: ForecastRow[]][]> {
  const { model, fitted, rows, context } = output;
  // A baseline such as `garch` has no features, and so nothing to withhold.
  if (!model.stages.some(({ name }) => name === 'returns')) return [];
  const removable = [...REMOVABLE_STAGES, ...(model.settings.features ?? [])];
  const cases: [string, ForecastRow[]][] = [];
  for (const input of context.source.inputs)
    cases.push([input.name, (await runFold({ ...run, source: maskInput(run, input) }, output)).rows]);
  for (const { stage, used } of fitted.filter((entry) => removable.includes(entry.stage.name)))
    cases.push([stage.name, used ? (await runFold(run, output, stage.name)).rows : rows]);
  return cases;
}

/**
 * What each input is worth to a model out of sample, most first. The model is not refitted without it.
 *
 * @param withheld the results of `withholdEach` for the model's folds at one horizon, in order
 */
export function measureImportance(
  { score, losses }: Scored,
  withheld: [string, ForecastRow[]][][],
  { settings }: Run,
): Importance[] {
  const { model, horizon, pinball } = score;
  return withheld[0]
    .map(([input], index) => {
      const maskedLosses = computeLosses(withheld.flatMap((cases) => cases[index][1]) as ScoredRow[], settings);
      const lossIncrease = pinball > 0 ? mean(maskedLosses) / pinball - 1 : 0;
      return { model, horizon, input, lossIncrease, pValue: testLossDifference(maskedLosses, losses, horizon) };
    })
    .sort((a, b) => b.lossIncrease - a.lossIncrease);
}
