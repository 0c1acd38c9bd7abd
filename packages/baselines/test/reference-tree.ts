// The reference implementation of the tree learner: every split of every feature, by its regularised gain.

/** The output for each row of the greedy tree on these rows. */
export function fitReferenceTree(rows, { maxDepth, minLeafRows, l1, l2, minGain }, outputs = new Map()) {
  const shrinkSum = (group) => {
    const sum = group.reduce((total, row) => total + row.residual, 0);
    return Math.sign(sum) * Math.max(0, Math.abs(sum) - l1);
  };
  const computeScore = (group) => shrinkSum(group) ** 2 / (group.length + l2);
  let best = { gain: minGain + 1e-12, sides: [] };
  for (let feature = 0; maxDepth > 0 && feature < rows[0].x.length; feature++) {
    for (const cut of new Set(rows.map((row) => row.x[feature]))) {
      const sides = [true, false].map((left) => rows.filter((row) => row.x[feature] <= cut === left));
      const gain = computeScore(sides[0]) + computeScore(sides[1]) - computeScore(rows);
      if (sides.every((side) => side.length >= minLeafRows) && gain > best.gain) best = { gain, sides };
    }
  }
  for (const row of rows) outputs.set(row, shrinkSum(rows) / (rows.length + l2));
  for (const side of best.sides)
    fitReferenceTree(side, { maxDepth: maxDepth - 1, minLeafRows, l1, l2, minGain }, outputs);
  return outputs;
}
