// The features of a lexicon learned from labels. Learning and scoring share this one definition.
import type { Clause, Item } from '../lexicon/match-terms.ts';
import type { Subject } from '../lexicon/term-index.ts';
import type { Analysis, Statement } from './analyze-text.ts';
import { computeContributions, isReport } from './compute-contributions.ts';
import { findScopes } from './find-scopes.ts';
import { refersToSubject } from './find-topic.ts';

/** How much another entity's words count, since entities often move together: beside the subject's own move, and without one. */
const OTHER_SCOPE_WEIGHTS = { withOwn: 0.1, withoutOwn: 0.3 };
/** In a longer text the words' values shrink with the square root of its length, so articles stay on one scale. */
const REFERENCE_TOKEN_COUNT = 16;
/** How much the words of a cause count: in "falls as rivals gain" the main clause is the news. */
const CAUSE_WEIGHT = 0.7;
/** How many content words before a move it can apply to. */
const MAX_FACTOR_COUNT = 2;

export interface FeatureVisitor {
  /** The token at `index`, and with `hasNext` also the pair that it forms with the next token. */
  visitCue(index: number, hasNext: boolean, value: number, clause: Clause): void;
  /** A word that a move applies to. `value` has the sign of the move. */
  visitFactor(item: Item, value: number, statement: Statement): void;
  /** An output of the rules. */
  visitRule(name: string, value: number, clause: Clause, statement?: Statement): void;
}

/** The subject is left out: the rules' own output already says that it follows its moves. */
function isContent(item: Item, subject: Subject): boolean {
  const { role } = item;
  if (role === 'asset' && refersToSubject(item, subject)) return false;
  return role === 'word' || role === 'asset' || role === 'measure' || role === 'quantity' || role === 'result';
}

/** Visits the words that a move may apply to: the nearest before it, or else the first after it. */
function visitFactors(statement: Statement, weight: number, subject: Subject, visitor: FeatureVisitor): void {
  const { item, clause, index, topic, value } = statement;
  if (value === 0 || (item.role !== 'move' && item.role !== 'level' && item.role !== 'change')) return;
  const signed = Math.sign(value) * weight;
  const { items } = clause;
  if (topic && topic.start > item.start) return void visitor.visitFactor(topic, signed, statement);
  let count = 0;
  for (let i = index - 1; i >= 0 && count < MAX_FACTOR_COUNT && items[i].role !== 'move'; i--)
    if (isContent(items[i], subject)) visitor.visitFactor(items[i], signed / ++count, statement);
  if (count === 0 && index + 1 < items.length && isContent(items[index + 1], subject))
    visitor.visitFactor(items[index + 1], signed, statement);
}

/** Passes each feature of an analysed text to `visitor`, with its value. */
export function visitFeatures(analysis: Analysis, visitor: FeatureVisitor): void {
  const { tokens, sentences, subject } = analysis;
  const scopes = analysis.scopes ?? (subject.assets.size > 0 ? findScopes(analysis, subject) : undefined);
  const scale = Math.min(1, Math.sqrt(REFERENCE_TOKEN_COUNT / tokens.length));
  const hasOwnStatement = sentences.some(({ statements }) => statements.some(({ isOnSubject }) => isOnSubject));
  const otherWeight = hasOwnStatement ? OTHER_SCOPE_WEIGHTS.withOwn : OTHER_SCOPE_WEIGHTS.withoutOwn;
  const getWeight = ({ tokenIndex }: Item): number => (scopes?.[tokenIndex] === 'other' ? scale * otherWeight : scale);
  for (const { statement, amount } of computeContributions(analysis)) {
    const value = Math.max(-1, Math.min(1, amount));
    visitor.visitRule(isReport(statement) ? 'report' : 'background', value, statement.clause, statement);
  }
  for (const { clauses, statements } of sentences) {
    // In "costs surge" the cue "surge" has the opposite of its usual meaning.
    let inverted: Set<Item> | undefined;
    for (const statement of statements) {
      if (statement.factor < 0) inverted = (inverted ?? new Set<Item>()).add(statement.item);
      const { item, clause, value, factor } = statement;
      visitor.visitRule(item.role, value * factor * getWeight(item), clause, statement);
      visitFactors(statement, getWeight(item), subject, visitor);
    }
    for (const clause of clauses) {
      const { items } = clause;
      const last = items[items.length - 1];
      if (clause.isQuestion) visitor.visitRule('question', getWeight(last), clause);
      for (const item of items) {
        const weight = (inverted?.has(item) ? -1 : 1) * (clause.link === 'cause' ? CAUSE_WEIGHT : 1) * getWeight(item);
        const end = item.tokenIndex + item.tokenCount;
        for (let i = item.tokenIndex; i < end; i++) visitor.visitCue(i, item !== last || i + 1 < end, weight, clause);
      }
    }
  }
}
