import { checkChoice, checkNoOptions, checkSameLength, InputError, mean } from '@gold/internal';
import { LABELS, type Label } from '../lexicon/lexicon.ts';
import { checkArrayLike } from './parse-labels.ts';

export interface ClassScores {
  precision: number;
  recall: number;
  f1: number;
  /** The texts that truly have this class. */
  count: number;
}

/** As in scikit-learn, a ratio with nothing to divide by is 0. */
export interface Evaluation {
  accuracy: number;
  /** The unweighted mean F1 of the classes that occur or are predicted. */
  f1: number;
  classes: Record<Label, ClassScores>;
  /** Counts, as `confusion[actual][predicted]`. */
  confusion: Record<Label, Record<Label, number>>;
}

function mapByLabel<Value>(value: (label: Label) => Value): Record<Label, Value> {
  return { negative: value('negative'), neutral: value('neutral'), positive: value('positive') };
}

function sumByLabel(count: (label: Label) => number): number {
  return LABELS.reduce((sum, label) => sum + count(label), 0);
}

/**
 * Accuracy, macro F1, the scores of each class and the confusion matrix.
 *
 * @example compareLabels(['positive', 'neutral'], ['positive', 'negative']).accuracy // 0.5
 */
export function compareLabels(actual: readonly Label[], predicted: readonly Label[]): Evaluation {
  checkNoOptions('compareLabels', arguments[2]);
  for (const [name, labels] of Object.entries({ actual, predicted })) {
    checkArrayLike('compareLabels', name, labels);
    const index = labels.findIndex((label) => !LABELS.includes(label));
    if (index >= 0) checkChoice('compareLabels', `${name}[${index}]`, labels[index], LABELS);
  }
  checkSameLength('compareLabels', { actual, predicted });
  if (actual.length === 0) throw new InputError('compareLabels: actual is empty');
  const confusion = mapByLabel(() => mapByLabel(() => 0));
  for (const [i, label] of actual.entries()) confusion[label][predicted[i]]++;
  const classes = mapByLabel((label): ClassScores => {
    const truePositives = confusion[label][label];
    const count = sumByLabel((other) => confusion[label][other]);
    const predictedCount = sumByLabel((other) => confusion[other][label]);
    return {
      precision: truePositives / predictedCount || 0,
      recall: truePositives / count || 0,
      f1: (2 * truePositives) / (count + predictedCount) || 0,
      count,
    };
  });
  const present = LABELS.filter((label) => actual.includes(label) || predicted.includes(label));
  const accuracy = sumByLabel((label) => confusion[label][label]) / actual.length;
  return { accuracy, f1: mean(present.map((label) => classes[label].f1)), classes, confusion };
}
