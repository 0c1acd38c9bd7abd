// Turns the polar words of a text into additive parts of one score.
import { isQuantity } from '../languages/roles.ts';
import type { Subject } from '../lexicon/term-index.ts';
import type { Analysis, Statement } from './analyze-text.ts';

/** Each further report in a sentence counts at most this much of the one before, so together they cannot outweigh it. */
const REPORT_DECAY = 0.2;
/** The factors of a word in a question or a condition, and of one that may not be about the subject. */
const QUESTION_FACTOR = 0.3;
const GUESS_FACTOR = 0.25;
/** The most that background can add: beside a report, which it must not outweigh; alone; and in an irrelevant text. */
const BACKGROUND_LIMITS = { withReport: 0.1, alone: 1.5, irrelevant: 0.4 };
/** More than the range of the ranks of clauses and roles. */
const RANK_PENALTY = 13;

/** A statement's part of the score. */
export interface Contribution {
  statement: Statement;
  amount: number;
}

/** A report states the subject's direction. The rest is background: sentiment, drivers and other markets. */
export function isReport({ isOnSubject, isGuessed, factor, item: { role } }: Statement): boolean {
  return isOnSubject && !isGuessed && factor !== 0 && role !== 'sentiment' && role !== 'driver';
}

/**
 * Which report of a sentence leads: a move after "but", then the main clause, then the longer term, causes and
 * concessions. Within each, a move outranks "steady", which outranks a level.
 */
function rankClause({ clause: { link, isLongTerm }, item: { role }, isInverted }: Statement): number {
  const roleRank = role === 'level' || role === 'result' || isInverted ? 0 : role === 'steady' ? 1 : 2;
  if (link === 'concession') return roleRank;
  if (link === 'cause') return 3 + roleRank;
  if (link === 'contrast' && role === 'move' && !isInverted) return 12;
  return (isLongTerm ? 6 : 9) + roleRank;
}

/** A commodity's price outranks its supply and demand, and a clause that names the subject outranks one that does not. */
function rankReport(statement: Statement, { domain }: Subject): number {
  const { item, topic, clause, isInherited } = statement;
  const isFundamental =
    domain === 'commodity' && (isQuantity(topic?.role) || item.role === 'event' || item.role === 'result');
  return rankClause(statement) - (isFundamental || (isInherited && clause.link !== 'contrast') ? RANK_PENALTY : 0);
}

function listReports(statements: readonly Statement[], subject: Subject): Contribution[] {
  const reports = statements.filter(isReport);
  if (reports.length > 1) reports.sort((a, b) => rankReport(b, subject) - rankReport(a, subject));
  let weight = Math.min(1, Math.abs(reports[0]?.value) || 1);
  return reports.map((statement, i) => {
    const value = statement.value * statement.factor;
    if (i === 0) return { statement, amount: value };
    weight *= REPORT_DECAY;
    return { statement, amount: weight * Math.max(-1, Math.min(1, value)) };
  });
}

/** The factor of a background word for the subject: "dollar rises" has a small negative one for gold. */
function getInfluence({ isOnSubject, isGuessed, factor, item, topic }: Statement, { hasInfluences }: Subject): number {
  if (!hasInfluences && (isOnSubject ? item.role === 'driver' : topic?.role === 'asset')) return 0;
  if (!isOnSubject) return isQuantity(topic?.role) ? 0 : (topic?.definition?.weight ?? 0);
  return isGuessed ? GUESS_FACTOR * factor : factor;
}

function listBackground(statements: readonly Statement[], subject: Subject): Contribution[] {
  const contributions: Contribution[] = [];
  for (const statement of statements) {
    if (isReport(statement)) continue;
    const amount = statement.value * getInfluence(statement, subject);
    if (amount !== 0) contributions.push({ statement, amount });
  }
  return contributions;
}

function scaleAmounts(contributions: readonly Contribution[], factor: number): void {
  for (const contribution of contributions) contribution.amount *= factor;
}

/** The mean over the sentences that contribute. News puts what matters first, so the nth has the weight 1 / n². */
function averageSentences({ sentences, subject }: Analysis, listContributions: typeof listReports): Contribution[] {
  const all: Contribution[] = [];
  let sentenceCount = 0;
  let totalWeight = 0;
  for (const { statements } of sentences) {
    if (statements.length === 0) continue;
    const contributions = listContributions(statements, subject);
    if (contributions.length === 0) continue;
    sentenceCount++;
    const weight = 1 / (sentenceCount * sentenceCount);
    totalWeight += weight;
    for (const contribution of contributions) {
      contribution.amount *= contribution.statement.clause.isQuestion ? weight * QUESTION_FACTOR : weight;
      all.push(contribution);
    }
  }
  scaleAmounts(all, 1 / totalWeight);
  return all;
}

export function sumAmounts(contributions: readonly Contribution[]): number {
  let sum = 0;
  for (const { amount } of contributions) sum += amount;
  return sum;
}

/** The parts of a text's rule-based score. It is a mean, not a sum, so that an article is on a headline's scale. */
export function computeContributions(analysis: Analysis): Contribution[] {
  const contributions = averageSentences(analysis, listReports);
  const background = averageSentences(analysis, listBackground);
  const { withReport, alone, irrelevant } = BACKGROUND_LIMITS;
  const limit = contributions.length > 0 ? withReport : analysis.isRelevant ? alone : irrelevant;
  scaleAmounts(background, Math.min(1, limit / Math.abs(sumAmounts(background))));
  for (const contribution of background) contributions.push(contribution);
  return contributions;
}
