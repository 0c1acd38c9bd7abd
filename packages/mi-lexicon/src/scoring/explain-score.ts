import { checkInteger, checkOptions, InputError } from '@gold/internal';
import type { ClauseScore, TermScore, TextScore } from './text-score.ts';

export interface ExplainOptions {
  /** The most clauses to show; those with the largest scores are chosen. Default 8. */
  maxClauses?: number;
}

/** With a lexicon learned from labels nearly every word has a weight, so a clause shows only this many terms. */
const MAX_LEARNED_TERMS = 5;
/** A smaller effect on the threshold is not shown. */
const MIN_SHOWN_NEUTRALITY = 0.2;

function formatSigned(value: number): string {
  return (value < 0 ? '-' : '+') + Math.abs(value).toFixed(2);
}

function describeTerm({ text, role, weight, modifiers, about, neutrality = 0 }: TermScore): string {
  const details = [`${role} ${formatSigned(weight)}`];
  if (modifiers.length > 0) details.push(`with ${modifiers.join(' ')}`);
  if (about !== null && role !== 'driver') details.push(`of ${about}`);
  if (Math.abs(neutrality) >= MIN_SHOWN_NEUTRALITY) details.push(`threshold ${formatSigned(neutrality)}`);
  return `${text || '?'}: ${details.join(', ')}`;
}

function describeClause({ text, score, terms }: ClauseScore, { direction, score: total }: TextScore): string {
  if (terms.length === 0) return `${formatSigned(score)} (intercept)`;
  const getEffect = (term: TermScore): number =>
    Math.abs((term.score * (direction ?? 0)) / total || 0) + Math.abs(term.neutrality ?? 0);
  const shown =
    direction === undefined ? terms : terms.toSorted((a, b) => getEffect(b) - getEffect(a)).slice(0, MAX_LEARNED_TERMS);
  const descriptions = shown.map(describeTerm);
  if (shown.length < terms.length) descriptions.push(`${terms.length - shown.length} smaller`);
  return `${formatSigned(score)} ${text} [${descriptions.join('; ')}]`;
}

function describeResult({ score, label, relevant, direction, threshold }: TextScore): string {
  const result = `${formatSigned(score)} ${label}`;
  if (relevant === false) return `${result}, not about the subject`;
  if (direction === undefined || threshold === undefined) return result;
  return `${result} (direction ${formatSigned(direction)}, neutral within ±${threshold.toFixed(2)})`;
}

/** The result of `scoreText` as lines to print: the score, then each clause with its part and its terms. */
export function explainScore(result: TextScore, options: ExplainOptions = {}): string {
  checkOptions('explainScore', options, ['maxClauses']);
  const { maxClauses = 8 } = options;
  if (!Array.isArray(result?.clauses)) throw new InputError('explainScore: pass the result of scoreText');
  checkInteger('explainScore', 'maxClauses', maxClauses, 0);
  const ranked = result.clauses.toSorted((a, b) => Math.abs(b.score) - Math.abs(a.score));
  const shown = new Set(ranked.slice(0, maxClauses));
  const lines = result.clauses.filter((clause) => shown.has(clause)).map((clause) => describeClause(clause, result));
  const others = ranked.slice(maxClauses);
  if (others.length > 0)
    lines.push(`${formatSigned(others.reduce((sum, other) => sum + other.score, 0))} in ${others.length} more`);
  return [describeResult(result), ...lines.map((line) => `  ${line.replace(/\s+/g, ' ')}`)].join('\n');
}
