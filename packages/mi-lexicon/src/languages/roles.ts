/** Roles whose weight is a polarity. */
const POLAR_ROLES = ['move', 'level', 'push', 'steady', 'sentiment', 'driver', 'event', 'result'] as const;

export const ROLES = [
  ...POLAR_ROLES,
  ...(['asset', 'measure', 'quantity', 'pronoun', 'change', 'offTopic'] as const),
  ...(['negation', 'degree', 'reversal', 'fading', 'origin', 'question', 'period'] as const),
  ...(['contrast', 'concession', 'cause', 'preposition', 'conjunction', 'agent', 'stop', 'word'] as const),
  ...(['cue', 'factor'] as const),
] as const;

/**
 * The function of a term in a sentence.
 *
 * - Polar, with a signed weight: `move` (rises), `level` (record high), `push` (lifts: applies to its object), `steady`
 *   (flat), `sentiment` (optimism), `driver` (rate cut: applies to the subject, whatever is named), `event` (bankruptcy:
 *   never inverted by a quantity) and `result` (loss: a quantity that is polar when no move applies to it).
 * - Topics: `asset` (dollar), `measure` (imports), `quantity` (debt) and `pronoun` (prices). The weight is what a rise
 *   means for the subject. A move of the subject's `quantity` is a report, and a move of a `measure` is background.
 * - `change` (cuts) is a move only where it applies to a quantity. `offTopic` (medal) marks a text as not about markets.
 * - Modifiers: `negation`, `degree` (the weight multiplies), `reversal` (erases gains), `fading` (rally stalls),
 *   `origin` (off its high), `question` (whether) and `period` (for the week: less important than the day).
 * - Links: `contrast` (but), `concession` (despite), `cause` (as), `preposition` (of), `conjunction` (and) and `agent`
 *   (by, after a passive verb).
 * - Neutral: `stop` is never grown; `word` is only kept in one piece, and may be.
 * - Learned from labels: `cue` adds its weight wherever it occurs, and `factor` adds its weight times the sign of each
 *   move that applies to it.
 */
export type Role = (typeof ROLES)[number];

export const DOMAINS = ['price', 'company', 'commodity'] as const;

/** Selects the domain lists: none for `price`, company news, or commodity supply and demand. */
export type Domain = (typeof DOMAINS)[number];

export function isPolar(role: Role | undefined): boolean {
  return (POLAR_ROLES as readonly unknown[]).includes(role);
}

export function isNeutral(role: Role): boolean {
  return role === 'stop' || role === 'word';
}

export function isQuantity(role: Role | undefined): boolean {
  return role === 'quantity' || role === 'result';
}

export function isLearned(role: Role): boolean {
  return role === 'cue' || role === 'factor';
}
