/** Subtracts from `y` the columns times their coefficients. */
export function subtractFit(y: Float64Array, columns: Float64Array[], coefficients: number[]): void {
  columns.forEach((column, j) => {
    const coefficient = coefficients[j];
    for (let i = 0; i < y.length; i++) y[i] -= coefficient * column[i];
  });
}
