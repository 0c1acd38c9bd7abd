import type { Comparison } from '@gold/metrics';
import { createComparisonTables } from '@gold/report';
import { formatTable } from './print.ts';

/** Groups of lines, for `printSections`. */
export function formatComparison(comparison: Comparison): string[][] {
  const { horizons, legend } = createComparisonTables(comparison);
  return [
    ...horizons.flatMap(({ title, scores, pairs }) => [[title, ...formatTable(scores)], formatTable(pairs)]),
    legend,
  ];
}
