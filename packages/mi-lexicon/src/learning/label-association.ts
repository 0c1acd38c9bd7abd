// The mutual information between each feature and the labels.
import type { Evidence } from '../lexicon/lexicon.ts';
import type { FeatureMatrix } from './feature-matrix.ts';

/** Counts of texts whose class is −1, 0 and 1, at the indexes 0, 1 and 2. */
type ClassCounts = ArrayLike<number>;

export interface ContingencyTables {
  /** Three counts for each feature. A `factor` counts the class times the sign of the move. */
  counts: Int32Array;
  /** For each kind of feature, the counts over all texts in which it could occur. */
  totals: Record<'cue' | 'factor', ClassCounts>;
}

/** Counts the texts among `rows` that have each feature, by class. */
export function countClasses(matrix: FeatureMatrix, classes: Int8Array, rows: Int32Array): ContingencyTables {
  const { offsets, ids, values, features } = matrix;
  const isFactor = Uint8Array.from(features, ({ kind }) => Number(kind === 'factor'));
  const counts = new Int32Array(3 * features.length);
  const lastRows = new Int32Array(features.length).fill(-1);
  const totals = { cue: [0, 0, 0], factor: [0, 0, 0] };
  for (const row of rows) {
    totals.cue[classes[row] + 1]++;
    for (let k = offsets[row]; k < offsets[row + 1]; k++) {
      const id = ids[k];
      if (lastRows[id] === row) continue;
      lastRows[id] = row;
      const column = (isFactor[id] && values[k] < 0 ? -classes[row] : classes[row]) + 1;
      counts[3 * id + column]++;
      if (isFactor[id]) totals.factor[column]++;
    }
  }
  return { counts, totals };
}

function sumCounts(counts: ClassCounts): number {
  return counts[0] + counts[1] + counts[2];
}

/** The G statistic of a feature's presence against the class: 2 N times their mutual information in nats. */
export function computeGStatistic(present: ClassCounts, totals: ClassCounts): number {
  const frequency = sumCounts(present) / sumCounts(totals);
  const getTerm = (observed: number, expected: number): number =>
    observed > 0 ? observed * Math.log(observed / expected) : 0;
  let sum = 0;
  for (let column = 0; column < 3; column++) {
    sum += getTerm(present[column], totals[column] * frequency);
    sum += getTerm(totals[column] - present[column], totals[column] * (1 - frequency));
  }
  return Math.max(0, 2 * sum);
}

export function createEvidence(present: ClassCounts, totals: ClassCounts, smoothing: number): Evidence {
  const count = sumCounts(present);
  const statistic = computeGStatistic(present, totals);
  // The floor keeps the orientation finite with `smoothing: 0`.
  const pseudocount = Math.max(smoothing, 1e-6);
  const getPmi = (column: number): number =>
    Math.log2((present[column] + pseudocount) / ((count * totals[column]) / sumCounts(totals) + pseudocount));
  const orientation = getPmi(2) - getPmi(0);
  return {
    orientation,
    z: (orientation < 0 ? -1 : 1) * Math.sqrt(statistic),
    count,
    seeds: [],
    mutualInformation: statistic / (2 * Math.LN2 * sumCounts(totals)),
    labels: { negative: present[0], neutral: present[1], positive: present[2] },
  };
}
