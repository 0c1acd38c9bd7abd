import { isQuantity } from '../languages/roles.ts';
import { type Item, matchTerms, type ParsedText, type Sentence } from '../lexicon/match-terms.ts';
import { splitText, type Tokenizer } from '../lexicon/split-text.ts';
import type { Subject, TermIndex } from '../lexicon/term-index.ts';
import { applyModifiers, type ModifiedWeight } from './apply-modifiers.ts';
import { findMentions, type Mention } from './find-mentions.ts';
import { findScopes, type Scope } from './find-scopes.ts';
import { refersToSubject } from './find-topic.ts';

/** A polar word with its topic, its modifiers and its relation to the subject. */
export interface Statement extends Mention, ModifiedWeight {
  /** The weight of the quantity that it applies to, which multiplies `value`; 1 if there is none. */
  factor: number;
  isOnSubject: boolean;
  /** Whether `isOnSubject` is only a guess, because something else may be meant, as in "Tesla surges". */
  isGuessed: boolean;
  /** Whether it is known to be about the subject only by the absence of another name in its clause. */
  isInherited: boolean;
}

export interface AnalyzedSentence extends Sentence {
  statements: Statement[];
}

export interface Analysis extends ParsedText {
  sentences: AnalyzedSentence[];
  subject: Subject;
  isRelevant: boolean;
  /** Computed only where the subject's domain needs them. */
  scopes: Scope[] | undefined;
}

/** A text of more sentences than this must name the subject to be about it. */
const MAX_IMPLIED_SENTENCES = 3;

/** Whether the name at `items[index]` is followed by a price word or a move, as in "gold futures" and "gold falls". */
function hasMarketContext(items: readonly Item[], index: number): boolean {
  const role = items[index + 1]?.role;
  return role === 'pronoun' || role === 'move' || role === 'steady' || isQuantity(role);
}

/** Whether a text names the subject, and whether it implies it: it is short and names no asset, like "prices rally". */
function findReferences(sentences: readonly Sentence[], subject: Subject): { isNamed: boolean; isImplied: boolean } {
  let [hasAsset, isNamed, isOffTopic, isMarket] = [false, false, false, subject.domain === 'company'];
  for (const { clauses } of sentences) {
    for (const { items } of clauses) {
      for (let i = 0; i < items.length; i++) {
        if (items[i].role === 'offTopic') isOffTopic = true;
        if (items[i].definition?.asset === undefined) continue;
        hasAsset = true;
        if (!refersToSubject(items[i], subject)) continue;
        isNamed = true;
        isMarket ||= hasMarketContext(items, i);
      }
    }
  }
  const isImplied = !hasAsset && !isOffTopic && sentences.length <= MAX_IMPLIED_SENTENCES;
  return { isNamed: isNamed && (isMarket || !isOffTopic), isImplied };
}

function getFactor({ item: { role }, topic }: Mention): number {
  const isInvertible = role === 'move' || role === 'level' || role === 'push' || role === 'change';
  return isInvertible && isQuantity(topic?.role) ? (topic?.definition?.weight ?? 1) : 1;
}

/** For a company every word in its scope counts. For a commodity only its quantities and events do, besides its price. */
function isInSubjectScope({ item, topic }: Mention, scope: Scope | undefined, { domain }: Subject): boolean {
  if (scope !== 'named' && scope !== 'inherited') return false;
  return domain === 'company' || isQuantity(topic?.role) || item.role === 'event' || item.role === 'result';
}

function isInfluence({ item, topic }: Statement): boolean {
  const source = item.role === 'driver' ? item : topic?.role === 'asset' ? topic : undefined;
  return source !== undefined && source.definition?.weight !== 0;
}

/** Relates the polar words of a parsed text to `subject`. Scoring and learning both start from this. */
export function analyzeParsedText(parsed: ParsedText, subject: Subject): Analysis {
  const hasSubject = subject.assets.size > 0;
  const { isNamed, isImplied } = hasSubject
    ? findReferences(parsed.sentences, subject)
    : { isNamed: true, isImplied: false };
  const scopes =
    subject.checksRelevance && isNamed && subject.domain !== 'price' ? findScopes(parsed, subject) : undefined;
  let isRelevant = isNamed || !subject.checksRelevance;
  // In "Tesla surges, hits a record" the unknown topic carries over to the second clause.
  let hasGuess = false;

  const createStatement = (mention: Mention): Statement => {
    const { item, clause, index, topic, followsUnknown } = mention;
    const { value, modifiers, isInverted } = applyModifiers(mention);
    const scope = scopes?.[item.tokenIndex];
    const isDirect = !hasSubject || item.role === 'driver' || (isNamed && refersToSubject(topic, subject));
    const isScoped = !isDirect && isNamed && isInSubjectScope(mention, scope, subject);
    const isInherited = isScoped && scope === 'inherited';
    // The user's own terms are chosen for the subject, but the built-in words apply to anything.
    const isAmbiguous =
      item.definition?.isBuiltIn === true &&
      (hasGuess || topic !== undefined || followsUnknown || item.role === 'result');
    const hasUnknownTopic = isInherited && followsUnknown && item.role === 'move' && topic === undefined;
    const isGuessed = !isDirect && (isImplied ? isAmbiguous : hasUnknownTopic);
    hasGuess ||= isGuessed && subject.checksRelevance;
    const isOnSubject = isDirect || isScoped || isImplied;
    const factor = getFactor(mention);
    const statement = {
      item,
      clause,
      index,
      topic,
      followsUnknown,
      value,
      modifiers,
      isInverted,
      factor,
      isOnSubject,
      isGuessed,
      isInherited,
    };
    isRelevant ||=
      (isImplied && !isGuessed && item.role !== 'driver') || (subject.hasInfluences && isInfluence(statement));
    return statement;
  };
  const sentences = findMentions(parsed.sentences, subject).map((mentions, i) => ({
    clauses: parsed.sentences[i].clauses,
    statements: mentions.map(createStatement),
  }));
  return { tokens: parsed.tokens, sentences, subject, isRelevant, scopes };
}

/** Tokenises and parses `text`, and analyses it for the lexicon's own subject. */
export function analyzeText(caller: string, text: string, index: TermIndex, tokenize?: Tokenizer): Analysis {
  return analyzeParsedText(matchTerms(splitText(caller, text, index, tokenize), index), index.subject);
}
