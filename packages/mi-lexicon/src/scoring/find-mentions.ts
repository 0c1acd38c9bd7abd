// Assigns each polar word its topic.
import { isQuantity } from '../languages/roles.ts';
import type { Clause, Item, Sentence } from '../lexicon/match-terms.ts';
import type { Subject } from '../lexicon/term-index.ts';
import { findFollowingTopic, isTopic, selectHead } from './find-topic.ts';

/** An occurrence of a polar word. */
export interface Mention {
  item: Item;
  clause: Clause;
  /** The index of `item` in the clause. */
  index: number;
  /** What it applies to, if the lexicon knows that. */
  topic: Item | undefined;
  /** Whether a word that the lexicon lacks precedes it, and so may be its real topic. */
  followsUnknown: boolean;
}

/** With more unknown words than this between a topic and a polar word, the word is about something else. */
const MAX_UNKNOWN_COUNT = 3;

/** The state that carries over from one clause to the next. */
interface Context {
  subject: Subject;
  /** The topic of the last main clause of this sentence. */
  topic: Item | undefined;
  /** Whether that topic has no polar word yet, as after "Gold," in "Gold, silver rise". */
  isPending: boolean;
  /** The last asset that a main clause was about, in any sentence: what "prices" and "it" refer to. */
  asset: Item | undefined;
}

/** The quantity that is the object of `items[index]`: "cuts guidance", "higher costs", "jump in debt". */
function findQuantityObject(items: readonly Item[], index: number, subject: Subject): Item | undefined {
  if (subject.domain === 'price') return undefined;
  const maxSkipped = items[index].role === 'change' ? 3 : 1;
  const topic = findFollowingTopic(items, index, { maxSkipped, crossesPrepositions: true }, subject);
  return isQuantity(topic?.role) ? topic : undefined;
}

/** Adds a mention for each `result` of the clause to which no move applies: "posts a loss". */
function addUnboundResults(clause: Clause, mentions: Mention[], firstIndex: number): void {
  const clauseMentions = mentions.splice(firstIndex);
  const topics = new Set(clauseMentions.map(({ topic }) => topic));
  for (const [index, item] of clause.items.entries()) {
    if (item.role === 'result' && !topics.has(item))
      clauseMentions.push({ item, clause, index, topic: undefined, followsUnknown: false });
  }
  for (const mention of clauseMentions.sort((a, b) => a.index - b.index)) mentions.push(mention);
}

/** Tracks the topic through a clause, and gives each polar word the topic before it or, failing that, after it. */
function addClauseMentions(clause: Clause, context: Context, mentions: Mention[]): void {
  const { items } = clause;
  const { subject } = context;
  const isSubordinate = clause.link === 'cause' || clause.link === 'concession';
  const firstIndex = mentions.length;
  let { topic, isPending } = context;
  // The index at which this clause named its topic (-1 while it is inherited), and the unknown words since.
  let topicIndex = -1;
  let unknownCount = 0;
  let firstTopic: Item | undefined;
  let hasResult = false;
  for (let index = 0; index < items.length; index++) {
    const item = items[index];
    const { role } = item;
    if (role === 'word') {
      unknownCount++;
    } else if (isTopic(item)) {
      const isCompound = isPending && (topicIndex >= 0 || (!isSubordinate && unknownCount === 0));
      const from = Math.max(topicIndex + 1, index - 8);
      topic = topic && isCompound ? selectHead(topic, item, items.slice(from, index), subject) : item;
      isPending = true;
      topicIndex = index;
      unknownCount = 0;
      hasResult ||= role === 'result';
    } else if (role === 'pronoun' && topicIndex < 0 && unknownCount === 0) {
      topic = isPending ? topic : (context.asset ?? topic);
      if (topic) topicIndex = index;
    } else if (item.definition?.isPolar || role === 'change') {
      const isNear = topicIndex >= 0 || isPending ? unknownCount <= MAX_UNKNOWN_COUNT : unknownCount === 0;
      const before = isNear ? topic : undefined;
      const hasQuantity = isPending && topicIndex >= 0 && isQuantity(before?.role) && before?.definition?.weight !== 0;
      const takesObject = role === 'change' || (!hasQuantity && (role === 'move' || role === 'level'));
      let after = takesObject ? findQuantityObject(items, index, subject) : undefined;
      if (role === 'change' && !after && !hasQuantity) continue;
      if (!after && role !== 'change') {
        // "Lifts gold" looks ahead, unless it is passive. So does "weaker dollar", unless the topic awaits its verb.
        const isPassive = role === 'push' && before && items[index + 1]?.role === 'agent';
        const looksAhead = role === 'push' ? !isPassive : !before || topicIndex < 0 || !isPending;
        const isFree = role === 'push' || !before;
        const maxSkipped = role === 'push' ? 3 : isFree || isSubordinate ? 2 : 0;
        const lookAhead = { maxSkipped, crossesPrepositions: isFree || topicIndex < 0 };
        if (looksAhead) after = findFollowingTopic(items, index, lookAhead, subject);
      }
      mentions.push({ item, clause, index, topic: after ?? before, followsUnknown: unknownCount > 0 });
      firstTopic ??= after ?? before;
      if (role !== 'driver') isPending = false;
    }
  }
  if (hasResult) addUnboundResults(clause, mentions, firstIndex);
  if (isSubordinate && context.topic) return;
  context.topic = firstTopic ?? (topicIndex >= 0 ? topic : context.topic);
  context.isPending = isPending && !isSubordinate;
  if (context.topic?.role === 'asset') context.asset = context.topic;
}

/** The polar words of each sentence, in order, with their topics. */
export function findMentions(sentences: readonly Sentence[], subject: Subject): Mention[][] {
  const context: Context = { subject, topic: undefined, isPending: false, asset: undefined };
  return sentences.map(({ clauses }) => {
    const mentions: Mention[] = [];
    context.topic = undefined;
    context.isPending = false;
    for (const clause of clauses) addClauseMentions(clause, context, mentions);
    return mentions;
  });
}
