import {
  evaluateScores,
  type Lexicon,
  type ScoreEvaluation,
  scoreEntities,
  scoreText,
  type TextScore,
} from '@gold/mi-lexicon';
import { confusionTable, type ReviewedError } from '@gold/report';
import { formatTable } from '../output/print.ts';
import type { Example } from './read-examples.ts';

const MAX_EXCERPT_LENGTH = 140;

export interface ExampleEvaluation extends Omit<ScoreEvaluation, 'errors'> {
  /** The number of labels. */
  count: number;
  summary: string;
  errors: ReviewedError[];
}

export type Scored = Pick<TextScore, 'score' | 'label'>;

/** The start of a text, on one line. */
export function createExcerpt(text: string): string {
  const line = text.slice(0, MAX_EXCERPT_LENGTH).toWellFormed().replace(/\s+/g, ' ');
  return text.length > MAX_EXCERPT_LENGTH ? `${line}…` : line;
}

/** A score for each label of an example: that of the text, or of each of its entities. */
export function scoreExample({ text, entities }: Example, lexicon: Lexicon): Scored[] {
  const results = entities ? scoreEntities(text, lexicon, { entities }) : [scoreText(text, lexicon)];
  return results.map(({ score, label }) => ({ score, label }));
}

/**
 * Compares `results`, one for each label of `examples`, with those labels.
 *
 * @param description completes "On ..." in the summary
 */
export function evaluateExamples(
  examples: Example[],
  results: Scored[],
  description: string,
  neutralBand: number = 0,
): ExampleEvaluation {
  const rows = examples.flatMap(({ text, labels, entities }) =>
    labels.map((label, i) => ({ text, label, entity: entities?.[i] })),
  );
  const evaluation = evaluateScores(
    results,
    rows.map(({ label }) => (Math.abs(label) > neutralBand ? label : 0)),
  );
  const errors = evaluation.errors.map(({ index, ...error }) => {
    const { text, entity } = rows[index];
    return { ...error, text: `${entity ? `[${entity}] ` : ''}${createExcerpt(text)}` };
  });
  const [accuracy, f1, wrong] = [evaluation.accuracy, evaluation.f1, evaluation.wrongDirection].map((value) =>
    value.toFixed(3),
  );
  const scope = rows.some(({ entity }) => entity) ? `the ${rows.length} entities of ${description}` : description;
  const summary = `On ${scope}, accuracy is ${accuracy}, macro F1 ${f1} and the wrong-direction rate ${wrong}.`;
  return { ...evaluation, count: rows.length, summary, errors };
}

/** The sections of text that show an evaluation. */
export function formatEvaluation({ summary, confusion, errors }: ExampleEvaluation): string[][] {
  const rows = errors.map(({ score, actual, text }) => [score.toFixed(2), actual, text]);
  return [
    [summary],
    formatTable(confusionTable(confusion)),
    formatTable({ header: ['Score', 'Label', 'Worst errors'], rows, textColumns: [1, 2] }),
  ];
}
