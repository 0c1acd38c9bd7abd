import { type Label, labelOf } from '@gold/mi-lexicon';

export interface Prediction {
  /** The most probable class. */
  label: Label;
  probabilities: Record<Label, number>;
  /**
   * From −1 to 1, for `sentimentIndex`: P(positive) − P(negative), moved halfway to ±1 if the class is positive or
   * negative. It is beyond ±0.5 exactly when the class is.
   */
  score: number;
}

export function toPrediction(probabilities: Record<Label, number>): Prediction {
  const { positive, neutral, negative } = probabilities;
  const difference = positive - negative;
  const score = Math.max(positive, negative) > neutral ? (difference + Math.sign(difference)) / 2 : difference;
  return { label: labelOf(score), probabilities, score };
}

/** The mean, over the networks, of the softmax of one text's logits. A class that was never seen gets 0. */
export function averageProbabilities(logits: Float32Array[], classes: readonly Label[]): Record<Label, number> {
  const probabilities = { negative: 0, neutral: 0, positive: 0 };
  for (const row of logits) {
    const largest = Math.max(...row);
    const weights = Array.from(row, (logit) => Math.exp(logit - largest));
    const total = weights.reduce((sum, weight) => sum + weight) * logits.length;
    for (const [i, label] of classes.entries()) probabilities[label] += weights[i] / total;
  }
  return probabilities;
}
