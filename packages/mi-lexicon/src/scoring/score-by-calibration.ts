import { getLearnedTerms } from '../lexicon/learned-terms.ts';
import type { Calibration, Entry } from '../lexicon/lexicon.ts';
import type { Clause } from '../lexicon/match-terms.ts';
import type { Analysis, Statement } from './analyze-text.ts';
import { labelOf } from './sentiment-index.ts';
import {
  type ClauseScore,
  createClauseScore,
  createTermScore,
  sliceToken,
  type TermScore,
  type TextScore,
} from './text-score.ts';
import { visitFeatures } from './visit-features.ts';

/** Where neutral is a possible label, a text whose direction is nearly undecided is neutral whatever its words. */
const MIN_THRESHOLD = 0.1;

/** Maps a direction to (−1, 1), reaching ±0.5 at `threshold`. Beyond it, the magnitude is the logistic of the excess. */
function convertToScore(direction: number, threshold: number): number {
  const excess = Math.abs(direction) - threshold;
  return excess > 0 ? Math.sign(direction) / (1 + Math.exp(-excess)) : (0.5 * direction) / threshold;
}

/** The score of an analysed text by a lexicon learned from labels, with each term's part. */
export function scoreByCalibration(
  text: string,
  analysis: Analysis,
  entries: readonly Entry[],
  { intercept, rules }: Calibration,
): TextScore {
  const { cues, factors, coefficients } = getLearnedTerms(entries);
  const { tokens } = analysis;
  const clauseScores = new Map<Clause, ClauseScore>();
  const statementScores = new Map<Statement, TermScore>();
  let direction = intercept.weight;
  let threshold = intercept.neutrality;

  const addTerm = (clause: Clause, term: TermScore): TermScore => {
    let clauseScore = clauseScores.get(clause);
    if (!clauseScore) {
      clauseScore = createClauseScore(text, clause);
      clauseScores.set(clause, clauseScore);
    }
    clauseScore.terms.push(term);
    return term;
  };
  const addEntry = (
    role: 'cue' | 'factor',
    id: number,
    value: number,
    written: string,
    clause: Clause,
    modifiers: string[],
  ): void => {
    const weight = coefficients[2 * id];
    const score = weight * value;
    const neutrality = coefficients[2 * id + 1] * Math.abs(value);
    direction += score;
    threshold += neutrality;
    addTerm(clause, { text: written, role, weight, modifiers, about: null, score, neutrality });
  };
  visitFeatures(analysis, {
    visitCue(index, hasNext, value, clause) {
      const token = tokens[index];
      const node = cues.get(token.word);
      if (node?.id !== undefined) addEntry('cue', node.id, value, sliceToken(text, token), clause, []);
      const pair = hasNext ? node?.pairs?.get(tokens[index + 1].word) : undefined;
      if (pair !== undefined) addEntry('cue', pair, value, text.slice(token.start, tokens[index + 1].end), clause, []);
    },
    visitFactor(item, value, statement) {
      const id = factors.get(item.word);
      if (id !== undefined)
        addEntry('factor', id, value, sliceToken(text, item), statement.clause, [sliceToken(text, statement.item)]);
    },
    visitRule(name, value, clause, statement) {
      const rule = rules[name];
      if (!rule) return;
      let term = statement && statementScores.get(statement);
      if (!term) {
        term = statement
          ? createTermScore(text, statement, 0)
          : { text: '', role: 'question', weight: rule.weight, modifiers: [], about: null, score: 0 };
        if (statement) statementScores.set(statement, term);
        addTerm(clause, term);
      }
      term.score += rule.weight * value;
      term.neutrality = (term.neutrality ?? 0) + rule.neutrality * Math.abs(value);
      direction += rule.weight * value;
      threshold += rule.neutrality * Math.abs(value);
    },
  });

  threshold = Math.max(threshold, intercept.neutrality === 0 ? Number.EPSILON : MIN_THRESHOLD);
  const score = convertToScore(direction, threshold);
  const gain = direction === 0 ? 0 : score / direction;
  const clauses: ClauseScore[] = [];
  for (const sentence of analysis.sentences) {
    for (const clause of sentence.clauses) {
      const clauseScore = clauseScores.get(clause);
      if (!clauseScore) continue;
      for (const term of clauseScore.terms) {
        term.score *= gain;
        clauseScore.score += term.score;
      }
      clauses.push(clauseScore);
    }
  }
  clauses.push({ text: '', score: intercept.weight * gain, terms: [] });
  return { score, label: labelOf(score), relevant: true, clauses, direction, threshold };
}
