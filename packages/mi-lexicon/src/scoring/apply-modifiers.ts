import type { Item } from '../lexicon/match-terms.ts';
import type { Mention } from './find-mentions.ts';

/** "No rally" is slightly negative, within the neutral band. "Erases gains" is just beyond it. */
const NEGATION_FACTOR = -0.4;
const REVERSAL_FACTOR = -0.6;
/** A price that cuts its gains is still up. */
const REDUCTION_FACTOR = 0.65;
/** The most items between a modifier and the polar word after it. */
const MAX_MODIFIER_DISTANCE = 5;

/** A polar word's weight after its modifiers. */
export interface ModifiedWeight {
  value: number;
  modifiers: Item[];
  isInverted: boolean;
}

/** Whether `items[index]` reverses the polar word before it: "rally stalls", "rally halts", "rate cut bets drop". */
function reversesPrevious(items: readonly Item[], index: number, polar: Item): boolean {
  const { role, definition } = items[index];
  if (role === 'reversal') return index === items.length - 1;
  return role === 'fading' || (polar.role === 'driver' && role === 'move' && (definition?.weight ?? 0) < 0);
}

/** Applies the negation, degree and reversal near a polar word in its clause, with no other polar word between. */
export function applyModifiers({ item, clause: { items }, index }: Mention): ModifiedWeight {
  const weight = item.definition?.weight ?? 0;
  const modifiers: Item[] = [];
  let degree = 1;
  let isNegated = false;
  let isReversed = false;
  for (let i = index - 1; i >= 0 && i >= index - MAX_MODIFIER_DISTANCE && !items[i].definition?.isPolar; i--) {
    const { role, definition } = items[i];
    if (role === 'negation') isNegated = !isNegated;
    else if (role === 'reversal' || (role === 'origin' && item.role === 'level')) isReversed = true;
    else if (role === 'degree') degree *= definition?.weight ?? 1;
    else if (role === 'change' && i === index - 1 && (definition?.weight ?? 0) < 0) degree *= REDUCTION_FACTOR;
    else continue;
    modifiers.unshift(items[i]);
  }
  for (let i = index + 1; i < items.length && i <= index + 2; i++) {
    const { role, definition } = items[i];
    if (reversesPrevious(items, i, item)) isReversed = true;
    else if (definition?.isPolar) break;
    else if (role === 'degree' && !items[i + 1]?.definition?.isPolar) degree *= definition?.weight ?? 1;
    else continue;
    modifiers.push(items[i]);
  }
  const clamped = Math.sign(weight) * Math.min(Math.abs(weight), 1);
  if (isNegated)
    return { value: clamped * NEGATION_FACTOR * (isReversed ? -1 : 1), modifiers, isInverted: !isReversed };
  return { value: isReversed ? clamped * REVERSAL_FACTOR : weight * degree, modifiers, isInverted: isReversed };
}
