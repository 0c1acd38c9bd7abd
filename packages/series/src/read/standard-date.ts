import { formatDate, startOfDay } from '../time/calendar.ts';
import { getDateOrderEvidence, parseStamp } from './parse-stamp.ts';

/** A typed date as `YYYY-MM-DD`, if it can be read in only one way. Other text is returned as it is. */
export function standardDate(text: string): string {
  const order = getDateOrderEvidence(text.trim());
  const stamp = parseStamp(text.trim(), order === 'mdy' ? order : 'dmy')?.stamp ?? Number.NaN;
  // Without a year of four digits, or without a day, it could be another date.
  const isComplete =
    /\d{4}/.test(text) && /^\s*\d{8}\s*$|^\P{N}*(\d+\D+){2}\d|\p{L}{3}.*\d\D+\d|\d\D*\p{L}{3}/u.test(text);
  return isComplete && order !== 'either' && stamp === startOfDay(stamp) ? formatDate(stamp) : text;
}
