import { isKnownName, normalizeName } from './column-names.ts';
import { isMissing } from './parse-number.ts';

/** Data vendors describe each column in several labelled rows. These label the row of names, and the other rows. */
const NAME_LABEL = /^((series|indicator) )?(name|title|description)$|名称$|^指标$/;
const METADATA_LABEL =
  /(^| )(units?|frequency|source|sourcekey|currency|id|code|multiplier|identifier|updated?|notes?|einheit|quelle)( |$)|频率|单位|来源|id$|代码|更新|区间|国家/;
/** The rule below the header of a Markdown table. */
const RULE = /^:?[-=]+:?$/;

/** A spreadsheet stores the name of a group of columns only in the first cell of the merged range. */
function fillMergedCells(row: string[], dataColumns: number[]): string[] {
  const filledCount = dataColumns.filter((column) => row[column]).length;
  const groupSize = dataColumns.length / filledCount;
  const isGrouped =
    filledCount > 1 && groupSize > 1 && dataColumns.every((column, i) => !!row[column] === (i % groupSize === 0));
  if (!isGrouped || !Number.isInteger(groupSize)) return row;
  const filled = [...row];
  for (const [i, column] of dataColumns.entries()) filled[column] = row[dataColumns[i - (i % groupSize)]];
  return filled;
}

/**
 * The rows above the data that have several cells, with the one that names the columns first. That row names the most
 * columns, or nearly so and by the usual names. Of equal rows, the one nearest to the data is taken.
 */
export function rankHeaderRows(rowsAbove: string[][], dateColumn: number, dataColumns: number[]): string[][] {
  function scoreRow(row: string[]): number {
    const names = dataColumns.map((column) => row[column] ?? '').filter((cell) => !isMissing(cell) && !RULE.test(cell));
    const label = normalizeName(row[dateColumn]);
    const isMetadata = METADATA_LABEL.test(label) && !isKnownName(label);
    const labelScore = NAME_LABEL.test(label) ? 0.75 : isMetadata ? -0.5 : 0.5 * Number(isKnownName(label));
    return (
      names.length +
      2 * names.filter(isKnownName).length +
      labelScore +
      0.1 * Number(new Set(names).size === names.length)
    );
  }
  const rows = rowsAbove.filter((row) => row.length > Math.max(1, dateColumn));
  const hasFullRow = rows.some((row) => dataColumns.every((column) => row[column]));
  return rows
    .map((row) => (hasFullRow ? fillMergedCells(row, dataColumns) : row))
    .map((row) => ({ row, score: scoreRow(row) }))
    .reverse()
    .sort((a, b) => b.score - a.score)
    .map(({ row }) => row);
}
