import type { Calibration, Coefficients, Entry } from '../lexicon/lexicon.ts';
import type { Analysis } from '../scoring/analyze-text.ts';
import { FeatureMatrix } from './feature-matrix.ts';
import { countClasses, createEvidence } from './label-association.ts';
import { fitModel, type HeldOutPrediction, type LearningSettings, selectModel } from './select-model.ts';

/** A term whose coefficients are both smaller than this changes almost no decision, and is omitted. */
const MIN_COEFFICIENT = 0.05;
/** Labels with more distinct values than a rating scale has are measurements, such as returns. */
const MAX_CATEGORY_COUNT = 11;
/** Measurements have a neutral class if more than this fraction of them are 0. */
const MIN_NEUTRAL_FRACTION = 0.1;

/** The prior coefficients of the move that the rules find in a text. */
const REPORT_PRIOR: Coefficients = { weight: 1.5, neutrality: -1 };

export interface LabelSettings extends LearningSettings {
  neutralBand: number;
  smoothing: number;
}

function roundCoefficient(value: number): number {
  return Math.round(value * 1000) / 1000 || 0;
}

/** The magnitude of the direction beyond which the held-out signs are right most significantly: (right − wrong) / √n. */
function findThreshold(predictions: readonly HeldOutPrediction[], classes: Int8Array): number {
  const sorted = predictions.toSorted((a, b) => Math.abs(b.direction) - Math.abs(a.direction));
  let [balance, bestZ, threshold] = [0, 0, 0];
  for (const [i, { row, direction }] of sorted.entries()) {
    balance += Math.sign(direction) * classes[row];
    if (balance / Math.sqrt(i + 1) < bestZ) continue;
    bestZ = balance / Math.sqrt(i + 1);
    threshold = (Math.abs(direction) + Math.abs(sorted[i + 1]?.direction ?? 0)) / 2;
  }
  return threshold;
}

/** With few labels the result should be close to the rules. Returns are another matter: a report need not predict them. */
function createPrior({ features }: FeatureMatrix, trustsRules: boolean, hasNeutral: boolean): Float64Array {
  const prior = new Float64Array(2 * features.length + 2);
  const report = features.find(({ kind, term }) => kind === 'rule' && term === 'report');
  if (report && trustsRules) prior.set([REPORT_PRIOR.weight, hasNeutral ? REPORT_PRIOR.neutrality : 0], 2 * report.id);
  return prior;
}

/** Collects labelled texts, and then learns the `cue` and `factor` entries and the calibration of a lexicon. */
export class LabelLearner {
  private readonly matrix = new FeatureMatrix();
  private readonly labels: number[] = [];

  constructor(private readonly settings: LabelSettings) {}

  /** An irrelevant text is skipped, since learned terms never score one. */
  addExample(analysis: Analysis, label: number): void {
    if (!analysis.isRelevant) return;
    this.matrix.addRow(analysis);
    this.labels.push(label);
  }

  /** Undefined if the held-out labels cannot be predicted. */
  fit(): { entries: Entry[]; calibration: Calibration } | undefined {
    const { matrix, labels, settings } = this;
    const classes = Int8Array.from(labels, (label) => (Math.abs(label) > settings.neutralBand ? Math.sign(label) : 0));
    if (new Set(classes).size < 2) return undefined;
    matrix.retainFeatures(({ kind, occurrenceCount }) => kind === 'rule' || occurrenceCount >= settings.minCount);
    const labelIds = new Map<number, number>();
    const labelGroups = Int32Array.from(labels, (label) => labelIds.getOrInsert(label, labelIds.size));
    const isContinuous = labelIds.size > MAX_CATEGORY_COUNT;
    const rows = Int32Array.from(labels.keys());
    const { offsets, ids, values } = matrix;
    // Without a band, a return of exactly 0 is an accident and no neutral class.
    const hasNeutral =
      classes.includes(0) &&
      (!isContinuous ||
        settings.neutralBand > 0 ||
        classes.filter((label) => label === 0).length > MIN_NEUTRAL_FRACTION * classes.length);
    const prior = createPrior(matrix, !isContinuous, hasNeutral);
    const set = {
      matrix,
      examples: { offsets, ids, values, classes, hasNeutral, prior },
      groups: isContinuous ? labelGroups : rows,
    };
    const selection = selectModel(set, settings);
    if (!selection) return undefined;

    const vector = fitModel(set, rows, selection.regularization, settings);
    const getCoefficients = (id: number): Coefficients => ({
      weight: roundCoefficient(vector[2 * id]),
      neutrality: roundCoefficient(vector[2 * id + 1]),
    });
    const { counts, totals } = countClasses(matrix, classes, rows);
    const rules: Record<string, Coefficients> = {};
    const entries: Entry[] = [];
    for (const { kind, term, id } of matrix.features) {
      const { weight, neutrality } = getCoefficients(id);
      if (kind === 'rule') rules[term] = { weight, neutrality };
      else if (Math.max(Math.abs(weight), Math.abs(neutrality)) >= MIN_COEFFICIENT) {
        const evidence = createEvidence(counts.subarray(3 * id, 3 * id + 3), totals[kind], settings.smoothing);
        entries.push({ term, role: kind, weight, ...(hasNeutral && { neutrality }), source: 'learned', evidence });
      }
    }
    entries.sort((a, b) => b.weight - a.weight || (a.term < b.term ? -1 : 1));
    const { weight, neutrality } = getCoefficients(matrix.features.length);
    const threshold =
      isContinuous && !hasNeutral ? roundCoefficient(findThreshold(selection.predictions, classes)) : neutrality;
    return { entries, calibration: { intercept: { weight, neutrality: threshold }, rules } };
  }
}
