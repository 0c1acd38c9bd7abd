import type { Score } from '@gold/forecast';
import { formatFraction, formatPercent } from './format.ts';
import type { TextTable } from './text-table.ts';

/**
 * The coverage of the first model's widest interval by condition, such as after a closure or on Mondays, with a column
 * for each horizon. It has no rows if the levels form no interval.
 */
export function createConditionTable(scores: Score[]): TextTable {
  const modelScores = scores.filter(({ model, intervals }) => model === scores[0].model && intervals.length > 0);
  if (modelScores.length === 0) return { header: [], rows: [], textColumns: [] };
  const [{ model, intervals }] = modelScores;
  const rows = intervals[0].conditions.map(({ kind, name, forecasts }) => [
    name,
    String(forecasts),
    ...modelScores.map((score) => {
      const match = score.intervals[0].conditions.find((other) => other.kind === kind && other.name === name);
      return match ? formatFraction(match.coverage) : '';
    }),
  ]);
  const label = `Inside ${formatPercent(intervals[0].nominal)}`;
  const columns = modelScores.map(({ horizon }, i) =>
    modelScores.length === 1 ? label : i === 0 ? `${label}, horizon ${horizon}` : `Horizon ${horizon}`,
  );
  return { header: [`Condition (${model})`, 'Forecasts', ...columns], rows, textColumns: [0] };
}
