/** Errors in later digits are smaller than a market's usual move. */
const LEADING_DIGITS = 3;

/** The numbers that differ from `value` by the order of two adjacent leading digits: 2324 gives 3224 and 2234. */
export function listTranspositions(value: number): number[] {
  const [mantissa, exponent] = Math.abs(value).toExponential().split('e');
  const digits = [...mantissa.replace('.', '').padEnd(LEADING_DIGITS, '0')];
  return Array.from({ length: LEADING_DIGITS - 1 }, (_, i) => {
    const [first, ...rest] = digits.toSpliced(i, 2, digits[i + 1], digits[i]);
    return Math.sign(value) * Number(`${first}.${rest.join('')}e${exponent}`);
  });
}
