import { InputError } from '@gold/internal';
import { readTable, type Series } from '@gold/series';
import { readFileBytes } from '@gold/series/node';

/** The columns that `gold decompose` derives from a series. */
const COMPONENT_COLUMN = /^(imf\d+|residue|denoised)$/i;

/** Refuses a component of a whole-series decomposition, whose file has `look-ahead` in a column `protocol`. */
export async function checkComponents(file: string, { column }: Series, sheet?: string): Promise<void> {
  if (!COMPONENT_COLUMN.test(column)) return;
  const { rows } = await readTable(await readFileBytes(file), sheet);
  if (!rows.some((row) => row.some((cell) => cell.toLowerCase() === 'look-ahead'))) return;
  throw new InputError(
    `${file}: its column ${column} comes from a decomposition of the whole series, so each value depends on later ones ` +
      'and cannot feed a forecast; run gold decompose with --causal',
  );
}
