import { InputError } from '@gold/internal';
import { normalizeName } from './column-names.ts';
import type { Table } from './table.ts';

const NAMES = ['model', 'horizon', 'issued', 'date', 'last', 'actual', 'protocol'] as const;

/** The header's row, and the index of each named column, or -1. */
export interface ForecastColumns extends Record<(typeof NAMES)[number], number> {
  headerRow: number;
  /** In order of rising level. */
  quantiles: { level: number; column: number }[];
}

/** Columns such as `q0.05`, `0.05` or `5%`. Those such as `q5` and `p95` are percentiles only if one has two digits. */
function findQuantileColumns(header: string[]): ForecastColumns['quantiles'] {
  const hasPercentiles = header.some((name) => /^[qp][ _]?\d\d$/i.test(name));
  const columns = header.flatMap((name, column) => {
    const [, prefix, digits, percent] = /^(q|p|quantile)?[ _]?([\d.,]+(?:e-\d+)?) ?(%)?$/i.exec(name) ?? [];
    const isPercent = percent || (prefix && hasPercentiles && /^\d\d?([.,]\d+)?$/.test(digits) && !/^0\D/.test(digits));
    const level = Number(`${digits?.replace(',', '.')}${isPercent ? 'e-2' : ''}`);
    return level > 0 && level < 1 ? [{ level, column }] : [];
  });
  return columns.sort((a, b) => a.level - b.level);
}

/** Finds the header of a table of quantile forecasts, below any titles. */
export function findForecastColumns({ rows, lines }: Table): ForecastColumns {
  const headerRow = rows.findIndex(
    (row) => row.some((cell) => normalizeName(cell) === 'date') && findQuantileColumns(row).length > 0,
  );
  if (headerRow < 0)
    throw new InputError(
      'no header has the column date and a quantile column; expected model,horizon,issued,date,last,actual,q0.05,...',
    );
  const names = rows[headerRow].map(normalizeName);
  const quantiles = findQuantileColumns(rows[headerRow]);
  const repeated =
    NAMES.find((name) => names.indexOf(name) !== names.lastIndexOf(name)) ??
    quantiles.find(({ level }, k) => level === quantiles[k - 1]?.level)?.level;
  if (repeated !== undefined)
    throw new InputError(`line ${lines[headerRow]}: the header has two columns for ${repeated}`);
  const indices = Object.fromEntries(NAMES.map((name) => [name, names.indexOf(name)]));
  return { ...(indices as Record<(typeof NAMES)[number], number>), headerRow, quantiles };
}
