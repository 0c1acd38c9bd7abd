import { findDefects, formatRow, pickSeriesOptions } from '@gold/series';
import { readSeriesFile } from '@gold/series/node';
import type { ReadFlags } from '../options.ts';
import { formatNotes, printJson, printSections } from '../output/print.ts';

export async function runInspect(file: string, flags: ReadFlags & { json?: boolean }): Promise<void> {
  const series = await readSeriesFile(file, { ...pickSeriesOptions(flags), allowConflicts: true });
  const { column, values, lines } = series;
  const [first, last] = [0, values.length - 1].map((row) => ({ date: formatRow(series, row), value: values[row] }));
  const notes = [...series.notes, ...findDefects(series).map(({ message }) => message)];
  const low = values.findIndex((value) => value <= 0);
  if (low >= 0)
    notes.push(`Line ${lines[low]} holds ${values[low]}. That will do for a factor, but a price must be positive.`);

  if (flags.json) return printJson({ rows: values.length, column, first, last, notes });
  printSections(
    [
      `Column  ${column}`,
      `Rows    ${values.length}`,
      `First   ${first.date}  ${first.value}`,
      `Last    ${last.date}  ${last.value}`,
    ],
    formatNotes(notes),
  );
}
