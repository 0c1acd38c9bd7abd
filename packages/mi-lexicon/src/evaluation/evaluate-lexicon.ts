import { checkInteger, checkOptions, checkSameLength, InputError } from '@gold/internal';
import { LABELS, type Label, type Lexicon } from '../lexicon/lexicon.ts';
import { type ScoreOptions, scoreText } from '../scoring/score-text.ts';
import type { TextScore } from '../scoring/text-score.ts';
import { checkTexts } from '../validation/check-text.ts';
import { compareLabels, type Evaluation } from './compare-labels.ts';
import { checkArrayLike, convertToDirections } from './parse-labels.ts';

export interface ErrorOptions {
  /** The most errors to return. Default 10. */
  maxErrors?: number;
}

export interface Misclassification {
  /** The index of the text. */
  index: number;
  actual: Label;
  predicted: Label;
  score: number;
}

export interface ScoreEvaluation extends Evaluation {
  /** The fraction of texts that are positive and called negative, or the reverse. */
  wrongDirection: number;
  /** The misclassified texts whose score is furthest from their label, as −1, 0 or 1. The worst is first. */
  errors: Misclassification[];
}

function evaluateResults(
  caller: string,
  results: readonly Pick<TextScore, 'score' | 'label'>[],
  labels: ArrayLike<number | Label>,
  { maxErrors = 10 }: ErrorOptions,
): ScoreEvaluation {
  checkInteger(caller, 'maxErrors', maxErrors, 0);
  const signs = convertToDirections(caller, labels).map(Math.sign);
  checkSameLength(caller, { texts: results, labels: signs });
  if (results.length === 0) throw new InputError(`${caller}: there are no texts`);
  const actual = Array.from(signs, (sign) => LABELS[sign + 1]);
  const evaluation = compareLabels(
    actual,
    results.map(({ label }) => label),
  );
  const getDistance = ({ index, score }: Misclassification): number => Math.abs(score - signs[index]);
  const errors = results
    .flatMap(({ score, label }, index) =>
      label === actual[index] ? [] : { index, actual: actual[index], predicted: label, score },
    )
    .sort((a, b) => getDistance(b) - getDistance(a));
  const { positive, negative } = evaluation.confusion;
  const wrongDirection = (positive.negative + negative.positive) / results.length;
  return { ...evaluation, wrongDirection, errors: errors.slice(0, maxErrors) };
}

/**
 * Evaluates results of `scoreText` or `scoreEntities` against labels, which are class names or signed numbers.
 *
 * @example evaluateScores(scoreEntities(text, lexicon, { entities: ['Acme', 'Beta'] }), [1, -1]).accuracy
 */
export function evaluateScores(
  results: readonly Pick<TextScore, 'score' | 'label'>[],
  labels: ArrayLike<number | Label>,
  options: ErrorOptions = {},
): ScoreEvaluation {
  checkOptions('evaluateScores', options, ['maxErrors']);
  checkArrayLike('evaluateScores', 'results', results);
  const index = results.findIndex((result) => !Number.isFinite(result?.score) || !LABELS.includes(result.label));
  if (index >= 0) throw new InputError(`evaluateScores: results[${index}] must have a score and a label`);
  return evaluateResults('evaluateScores', results, labels, options);
}

/**
 * Scores `texts` and gives the accuracy, the macro F1, the confusion matrix and the worst errors. Use texts that the
 * lexicon was not learned from.
 *
 * @example evaluateLexicon(baseLexicon('en'), ['Gold rises', 'Gold is flat'], [1, 0]).accuracy // 1
 */
export function evaluateLexicon(
  lexicon: Lexicon,
  texts: readonly string[],
  labels: ArrayLike<number | Label>,
  options: ErrorOptions & ScoreOptions = {},
): ScoreEvaluation {
  checkOptions('evaluateLexicon', options, ['maxErrors', 'tokenize']);
  checkTexts('evaluateLexicon', 'texts', texts);
  const results = texts.map((text) => {
    const { score, label } = scoreText(text, lexicon, { tokenize: options.tokenize });
    return { score, label };
  });
  return evaluateResults('evaluateLexicon', results, labels, options);
}
