import { civilDate, DAY, HOUR, MINUTE } from '../time/calendar.ts';
import { readTwoDigits } from './characters.ts';
import { parseIsoStamp, type Stamp } from './iso-stamp.ts';
import { parseMonthName } from './month-names.ts';

export const DATE_ORDERS = ['dmy', 'mdy', 'ymd'] as const;

/** The order of day, month and year in a date such as 01/02/24. */
export type DateOrder = (typeof DATE_ORDERS)[number];

const MONTH = '(\\p{L}{3,12})\\.?';
const WEEKDAY = /^(?:mon|tue|wed|thu|fri|sat|sun)[a-z]*\.?,? /;
/** The words in "28 de marzo de 2024" and "28 марта 2024 г." that carry no information. */
const PARTICLE = / del?(?= )| ?[гр]\.$/g;
// A zone's abbreviation, such as IST, can mean several zones, so it gives no offset.
const TIME =
  /(?:t|,? +)(\d\d?):(\d\d)(?::(\d\d(?:\.\d+)?))? ?(am|pm)? ?(?:(z|utc|gmt)|[a-z]{1,3}t)? ?(?:([+-])(\d\d):?(\d\d)?)?$/;
const COMPACT_TIME = /^((?:19|20)\d\d[01]\d[0-3]\d)[t ]?([0-2]\d)([0-5]\d)?([0-5]\d)?(z?)$/;
const UNORDERED = /^(\d\d?)([-/.]) ?(\d\d?)\2 ?(\d{4}|\d\d)$/;
/** A date such as 28.03.2024, which needs no normalization. */
const BARE_DATE = /^\d+[-/.][\d/.-]+$/;
/** A decimal number, or an integer too short to be a date. */
const PLAIN_NUMBER = /^-?(\d+\.\d+|\d{1,7})$/;
const SPREADSHEET_EPOCH = Date.UTC(1899, 11, 30);

/** Each date pattern, and the groups that hold its year, month and day. A month alone means its first day. */
const DATE_PATTERNS: [RegExp, number, number, number?][] = [
  [/^(\d{4})([-/.]) ?(\d\d?)\2 ?(\d\d?)\.?$/, 1, 3, 4],
  [/^((?:19|20)\d\d)([01]\d)([0-3]\d)$/, 1, 2, 3],
  [/^(\d{4})[年년] ?(\d\d?)[月월] ?(?:(\d\d?)[日일])?$/, 1, 2, 3],
  [/^(\d{4})[-/m](\d\d?)$/, 1, 2],
  [/^(\d\d?)[-/](\d{4})$/, 2, 1],
  [new RegExp(`^(\\d{4})\\.?[- /]${MONTH}(?:[- /](\\d\\d?)\\.?)?$`, 'u'), 1, 2, 3],
  [new RegExp(`^(\\d\\d?)(?:st|nd|rd|th|\\.)?[- /]?${MONTH}[-, /]*(\\d{4}|\\d\\d)$`, 'u'), 3, 2, 1],
  [new RegExp(`^${MONTH}[- /](\\d\\d?)(?:st|nd|rd|th)?[-, /]+(\\d{4}|\\d\\d)$`, 'u'), 3, 1, 2],
  [new RegExp(`^${MONTH}(?:[ /](?=\\d{4})|-)(\\d{4}|\\d\\d)$`, 'u'), 2, 1],
];

/** Undefined if the month is a word that names none. Two-digit years run from 1950 to 2049. */
function composeDate(year: string, month: string, day: string = '1'): number | undefined {
  const number = Number.isNaN(+month) ? parseMonthName(month) : +month;
  const century = year.length > 2 ? 0 : +year < 50 ? 2000 : 1900;
  return Number.isNaN(number) ? undefined : civilDate(century + +year, number, +day);
}

function parseDay(text: string, order: DateOrder): number | undefined {
  const unordered = UNORDERED.exec(text);
  if (unordered) {
    const { 1: first, 3: second, 4: third } = unordered;
    if (order === 'ymd') return composeDate(first, second, third);
    return order === 'dmy' ? composeDate(third, second, first) : composeDate(third, first, second);
  }
  // Every pattern has a digit. Without this test, each header would compile the patterns of month names.
  if (!/\d/.test(text)) return undefined;
  for (const [pattern, year, month, day] of DATE_PATTERNS) {
    const match = pattern.exec(text);
    if (match) return composeDate(match[year], match[month], day ? match[day] : undefined);
  }
  return undefined;
}

function splitTime(cell: string): [day: string, time: RegExpExecArray | null] {
  if (BARE_DATE.test(cell)) return [cell, null];
  const normalized = cell.normalize('NFKC').toLowerCase().replace(WEEKDAY, '').replace(PARTICLE, '');
  const text = normalized.replace(
    COMPACT_TIME,
    (_all, day, hour, minute = '00', second = '00', utc) => `${day} ${hour}:${minute}:${second}${utc}`,
  );
  const time = text.includes(':') ? TIME.exec(text) : null;
  return [time ? text.slice(0, time.index) : text, time];
}

/** Reads a date with an optional time and offset; undefined if the cell does not have the shape of one. */
export function parseStamp(cell: string, order: DateOrder): Stamp | undefined {
  const iso = parseIsoStamp(cell);
  if (iso || cell.length > 60 || PLAIN_NUMBER.test(cell)) return iso;
  const [text, time] = splitTime(cell);
  const day = parseDay(text, order);
  if (day === undefined) return undefined;
  if (!time) return { stamp: day, offset: Number.NaN };

  const [, hour, minute, second = '0', meridiem, utc, sign, offsetHours, offsetMinutes = '0'] = time;
  const hours = meridiem ? (+hour % 12) + (meridiem === 'pm' ? 12 : 0) : +hour;
  const isPossible = +hour <= (meridiem ? 12 : 23) && +minute < 60 && +second < 61 && !(+offsetHours > 14);
  const offset = (sign === '-' ? -1 : 1) * (+offsetHours * HOUR + +offsetMinutes * MINUTE) + 0;
  return {
    stamp: isPossible ? day + hours * HOUR + +minute * MINUTE + Math.round(+second * 1000) : Number.NaN,
    offset: utc && !sign ? 0 : offset,
  };
}

/**
 * Reads a spreadsheet's serial day, a month as YYYYMM, or Unix time in seconds or a finer unit. A cell alone cannot
 * show that it holds one of these.
 */
export function parseNumericStamp(cell: string): Stamp | undefined {
  if (/^(19|20)\d{4}$/.test(cell)) return parseStamp(`${cell}01`, 'ymd');
  if (!/^\d{5}(\.\d+)?$|^\d{9,13}(\.0+)?$|^\d{16}(\d{3})?$/.test(cell) || COMPACT_TIME.test(cell)) return undefined;
  const value = Number(cell);
  if (value < 1e5) return { stamp: SPREADSHEET_EPOCH + Math.round((value * DAY) / 1000) * 1000, offset: Number.NaN };
  if (value >= 1e15) return { stamp: Number(cell.slice(0, 13)), offset: 0 };
  return { stamp: value < 1e10 ? value * 1000 : value, offset: 0 };
}

export function looksLikeDate(cell: string): boolean {
  return parseStamp(cell, 'dmy') !== undefined;
}

/** What a cell shows about the order of day and month; undefined if its format is unambiguous. */
export function getDateOrderEvidence(cell: string): 'dmy' | 'mdy' | 'dotted' | 'either' | undefined {
  const startsWithYear = readTwoDigits(cell, 0) + readTwoDigits(cell, 2) >= 0;
  const match = cell.length > 60 || startsWithYear ? null : UNORDERED.exec(splitTime(cell)[0]);
  if (!match) return undefined;
  const [, first, mark, second] = match;
  if (+first > 12 !== +second > 12) return +first > 12 ? 'dmy' : 'mdy';
  return mark === '.' ? 'dotted' : 'either';
}
