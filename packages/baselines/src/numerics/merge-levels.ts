/** Turns one column for each level into rows × levels, with each row sorted so that the quantiles never cross. */
export function mergeLevels(columns: Float64Array[]): Float64Array {
  const width = columns.length;
  const quantiles = new Float64Array(columns[0].length * width);
  columns.forEach((column, level) => {
    for (let row = 0; row < column.length; row++) {
      let at = row * width + level;
      for (; at > row * width && quantiles[at - 1] > column[row]; at--) quantiles[at] = quantiles[at - 1];
      quantiles[at] = column[row];
    }
  });
  return quantiles;
}
