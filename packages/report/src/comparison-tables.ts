import type { Comparison, HorizonComparison } from '@gold/metrics';
import { formatPercent, formatPValue } from './format.ts';
import type { TextTable } from './text-table.ts';

/** A comparison of models as text cells and sentences. */
export interface ComparisonTables {
  horizons: { title: string; scores: TextTable; pairs: TextTable }[];
  legend: string[];
}

function createScoreTable({ scores, levels, confidenceSet }: HorizonComparison): TextTable {
  const bestLoss = scores[0].pinball;
  const rows = scores.map(({ model, pinball, coverage, pValue }) => [
    model,
    pinball.toPrecision(4),
    bestLoss > 0 ? (pinball / bestLoss).toFixed(3) : '-',
    coverage === null ? '-' : formatPercent(coverage, 1),
    formatPValue(pValue) ?? '-',
    confidenceSet.includes(model) ? 'yes' : 'no',
  ]);
  const nominal = levels.length > 1 ? ` (${formatPercent(levels[levels.length - 1] - levels[0], 1)})` : '';
  const header = ['Model', 'Loss', 'Ratio to best', `Coverage${nominal}`, 'Set p', 'In set'];
  return { header, rows, textColumns: [0, 5] };
}

function createPairTable({ pairs }: HorizonComparison): TextTable {
  const rows = pairs.map(({ first, second, difference, pValue, adjustedPValue }) => [
    first,
    second,
    difference.toPrecision(3),
    formatPValue(pValue) ?? '-',
    formatPValue(adjustedPValue) ?? '-',
  ]);
  return { header: ['Lower loss', 'Higher loss', 'Difference', 'p', 'Holm p'], rows, textColumns: [0, 1] };
}

/** For each horizon of a result of `compareModels`, the losses with the model confidence set, and the paired tests. */
export function createComparisonTables({ horizons, transform, confidence }: Comparison): ComparisonTables {
  const unit = transform === 'log' ? 'of the log return, in percent' : 'in the unit of the series';
  return {
    horizons: horizons.map((result) => ({
      title: `Horizon ${result.horizon}: ${result.dateCount} common dates, ${result.from} to ${result.to}`,
      scores: createScoreTable(result),
      pairs: createPairTable(result),
    })),
    legend: [
      `Loss is the mean pinball loss ${unit}; lower is better.`,
      `The set holds the models that cannot be told from the best with ${formatPercent(confidence, 1)} confidence.`,
    ],
  };
}
