import { civilDate, HOUR, MINUTE } from '../time/calendar.ts';
import { readTwoDigits } from './characters.ts';

/** A stamp, which is NaN for an impossible date, and its written offset from UTC or NaN. */
export interface Stamp {
  stamp: number;
  offset: number;
}

/** The offset that is all of `cell` from `index` on: none (NaN), `Z` or `±HH:MM`. Undefined for any other text. */
function parseOffset(cell: string, index: number): number | undefined {
  if (cell.length === index) return Number.NaN;
  const sign = cell[index];
  if (cell.length === index + 1) return sign === 'Z' ? 0 : undefined;
  const hours = readTwoDigits(cell, index + 1);
  const offset = hours * HOUR + readTwoDigits(cell, index + 4) * MINUTE;
  if (cell.length !== index + 6 || cell[index + 3] !== ':' || !(hours <= 14 && offset >= 0)) return undefined;
  return sign === '+' ? offset : sign === '-' ? 0 - offset : undefined;
}

/**
 * Reads the formats of nearly all large files: `YYYY-MM-DD`, optionally with a valid `HH:MM` or `HH:MM:SS` and an offset.
 * Any other cell gives undefined, and is left to the general patterns.
 */
export function parseIsoStamp(cell: string): Stamp | undefined {
  if (cell.length < 10 || cell[4] !== '-' || cell[7] !== '-') return undefined;
  const year = 100 * readTwoDigits(cell, 0) + readTwoDigits(cell, 2);
  const month = readTwoDigits(cell, 5);
  const day = readTwoDigits(cell, 8);
  if (Number.isNaN(year + month + day)) return undefined;
  const date = civilDate(year, month, day);
  if (cell.length === 10) return { stamp: date, offset: Number.NaN };

  if (cell.length < 16 || (cell[10] !== ' ' && cell[10] !== 'T') || cell[13] !== ':') return undefined;
  const hasSeconds = cell.length > 16 && cell[16] === ':';
  const hour = readTwoDigits(cell, 11);
  const minute = readTwoDigits(cell, 14);
  const second = hasSeconds ? readTwoDigits(cell, 17) : 0;
  const offset = parseOffset(cell, hasSeconds ? 19 : 16);
  if (offset === undefined || !(hour < 24 && minute < 60 && second < 60)) return undefined;
  return { stamp: date + hour * HOUR + minute * MINUTE + second * 1000, offset };
}
