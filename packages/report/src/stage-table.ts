import type { StageUsage } from '@gold/forecast';
import { type TextTable, tabulate } from './text-table.ts';

function describeUsage({ usedCount, fitCount }: StageUsage): string {
  if (usedCount === 0) return 'no: it failed its check';
  return usedCount === fitCount ? 'yes' : `in ${usedCount} of ${fitCount} fits`;
}

/** The stages of the first model, and of each other one with features. Those of `linear` repeat the default model's. */
export function stageTable(stages: StageUsage[]): TextTable {
  const models = Map.groupBy(stages, ({ model }) => model);
  const isShown = (own: StageUsage[], index: number): boolean =>
    index === 0 || (own[0].model !== 'linear' && own.some(({ name }) => name === 'returns'));
  const table = tabulate([...models.values()].filter(isShown).flat(), [
    ['Model', ({ model }) => model],
    ['Stage', ({ name }) => name],
    ['Used', describeUsage],
  ]);
  return { ...table, textColumns: [0, 1, 2] };
}
