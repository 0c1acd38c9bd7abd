import { isQuantity } from '../languages/roles.ts';
import type { Item } from '../lexicon/match-terms.ts';
import type { Subject } from '../lexicon/term-index.ts';

/** How many items after a polar word its topic can be. */
const MAX_TOPIC_DISTANCE = 5;

export function isTopic({ role }: Item): boolean {
  return role === 'asset' || role === 'measure' || isQuantity(role);
}

/** Whether `item` names the subject, or a quantity that implies it, such as "rig count" for oil. */
export function refersToSubject(item: Item | undefined, { assets }: Subject): boolean {
  const asset = item?.definition?.asset;
  return asset !== undefined && assets.has(asset);
}

/** The head of two topics named together: "gold and silver" is gold, but "gold imports" is imports. */
export function selectHead(first: Item, second: Item, between: readonly Item[], subject: Subject): Item {
  if (isQuantity(second.role) && first.role === 'asset') return second;
  if (between.some(({ role }) => role === 'preposition')) return first;
  // In "loss margin" and "cost growth" the first noun has the sign.
  if (isQuantity(first.role) && isQuantity(second.role))
    return between.length === 0 && (first.definition?.weight ?? 0) < 0 ? first : second;
  if (second.role !== 'asset') return second;
  if (isQuantity(first.role)) return first;
  return refersToSubject(first, subject) && between.every(({ role }) => role !== 'word') ? first : second;
}

export interface LookAhead {
  /** The most other words before the topic. */
  maxSkipped: number;
  crossesPrepositions: boolean;
}

/** The topic named just after `items[index]`: "weaker dollar", "rally in gold", "drop in gold demand". */
export function findFollowingTopic(
  items: readonly Item[],
  index: number,
  { maxSkipped, crossesPrepositions }: LookAhead,
  subject: Subject,
): Item | undefined {
  let skipped = 0;
  for (let i = index + 1; i < items.length && i <= index + MAX_TOPIC_DISTANCE; i++) {
    const { role } = items[i];
    if (isTopic(items[i])) {
      let topic = items[i];
      while (++i < items.length && isTopic(items[i])) topic = selectHead(topic, items[i], [], subject);
      return topic;
    }
    if (role === 'conjunction') return undefined;
    if (role === 'preposition' ? !crossesPrepositions : role !== 'pronoun' && ++skipped > maxSkipped) return undefined;
  }
  return undefined;
}
