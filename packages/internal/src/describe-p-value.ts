/** A p-value as it stands in a sentence, such as `p = 0.49`. */
export function describePValue(value: number): string {
  return value < 0.001 ? 'p < 0.001' : `p = ${value.toPrecision(2)}`;
}
