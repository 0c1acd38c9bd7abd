// Character tests for the loops over all rows, where a regular expression would take most of the time.
const ZERO = 48;

/** The digit at `index`; NaN if there is another character or none. */
function readDigit(text: string, index: number): number {
  const digit = index < text.length ? text.charCodeAt(index) - ZERO : -1;
  return digit >= 0 && digit <= 9 ? digit : Number.NaN;
}

/** The number that the two digits at `index` spell; NaN if either is not a digit. */
export function readTwoDigits(text: string, index: number): number {
  return 10 * readDigit(text, index) + readDigit(text, index + 1);
}

export function startsWithDigit(text: string): boolean {
  return readDigit(text, 0) >= 0;
}
