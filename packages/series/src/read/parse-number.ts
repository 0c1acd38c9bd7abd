export type DecimalMark = '.' | ',';

const MISSING = /^(|\.+|[-–—]+|\?|n\.?a\.?|#?n\/a( n\/a)?|nan|nd|null|none|nil|#[a-z/0]+[!?])$/i;
/** An integer of this many digits and its power of ten are exact, so their quotient is correctly rounded. */
const MAX_EXACT_DIGITS = 15;
const [MINUS, ZERO] = [45, 48];
/** ASCII text without digits, and ISO dates. Ruling these out first saves compiling the Unicode patterns for most files. */
const NEVER_NUMBER = /^[ -/:-~]*$|^\d{4}-\d/;
const UNIT = '(?:(?:us|hk|a|c)?\\p{Sc}|usd|eur|gbp|cny|rmb|inr|jpy|chf|rs\\.?|元|%)';
const UNITS = new RegExp(`^([-+]?)${UNIT} ?| ?${UNIT}(?:/\\p{L}+)?$`, 'giu');

/** Groups are of three digits, or of two before the last as in India. */
function shape(group: string, point: string): RegExp {
  return new RegExp(
    `^[-+]?(\\d+|[1-9]\\d{0,2}([${group} '’]\\d{2,3})*[${group} '’]\\d{3})?([${point}]\\d*)?(e[-+]?\\d+)?$`,
    'i',
  );
}
const SHAPES: Record<DecimalMark, RegExp> = { '.': shape(',', '.'), ',': shape('.', ',') };

/** Whether a cell is empty, or one of the usual marks for "no value". */
export function isMissing(cell: string): boolean {
  return MISSING.test(cell);
}

/** The value of digits with an optional minus sign and an optional decimal mark between them; NaN for other text. */
function parsePlainNumber(cell: string, decimal: DecimalMark): number {
  const mark = decimal.charCodeAt(0);
  const first = cell.charCodeAt(0) === MINUS ? 1 : 0;
  let mantissa = 0;
  let divisor = 0;
  for (let i = first; i < cell.length; i++) {
    const code = cell.charCodeAt(i);
    if (code >= ZERO && code <= ZERO + 9) {
      mantissa = 10 * mantissa + (code - ZERO);
      divisor *= 10;
    } else if (code === mark && divisor === 0 && i > first) divisor = 1;
    else return Number.NaN;
  }
  if (cell.length === first) return Number.NaN;
  if (cell.length > MAX_EXACT_DIGITS) return Number(decimal === '.' ? cell : cell.replace(',', '.'));
  return (first ? -mantissa : mantissa) / (divisor || 1);
}

/** A cell's number, with thousands marks, a currency or a percent sign taken off; NaN if it is not one. */
export function parseNumber(cell: string, decimal: DecimalMark): number {
  if (cell === '' || cell.length > 60) return Number.NaN;
  const plain = parsePlainNumber(cell, decimal);
  return Number.isNaN(plain) ? parseFormattedNumber(cell, decimal) : plain;
}

function parseFormattedNumber(cell: string, decimal: DecimalMark): number {
  if (NEVER_NUMBER.test(cell)) return Number.NaN;
  const text = cell
    .normalize('NFKC')
    .replace('−', '-')
    .replace(/^\((.+)\)$|^(.+)-$/, '-$1$2')
    .replace(UNITS, '$1');
  if (!/\d/.test(text) || !SHAPES[decimal].test(text)) return Number.NaN;
  const value = Number(decimal === '.' ? text.replace(/[, '’]/g, '') : text.replace(/[. '’]/g, '').replace(',', '.'));
  return Number.isFinite(value) ? value : Number.NaN;
}

export function looksLikeNumber(cell: string): boolean {
  return !Number.isNaN(parseNumber(cell, '.')) || !Number.isNaN(parseNumber(cell, ','));
}
