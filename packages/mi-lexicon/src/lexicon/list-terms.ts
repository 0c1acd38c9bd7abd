import { isNeutral } from '../languages/roles.ts';
import type { Term } from './lexicon.ts';
import { matchTerms } from './match-terms.ts';
import { splitText } from './split-text.ts';
import type { TermIndex } from './term-index.ts';
import { normalizeTerm } from './term-table.ts';

/** Keeps the first term for each key, and none for a key that occurs with both signs. */
export function removeConflicts<T extends Term>(
  terms: readonly T[],
  getKey: (term: T) => string,
): { retained: T[]; conflicts: number } {
  const retained = new Map<string, T>();
  const conflicts = new Set<string>();
  for (const term of terms) {
    const key = getKey(term);
    const earlier = retained.get(key);
    if (!earlier || isNeutral(earlier.role)) retained.set(key, term);
    else if (earlier.weight * term.weight < 0) conflicts.add(key);
  }
  for (const key of conflicts) retained.delete(key);
  return { retained: [...retained.values()], conflicts: conflicts.size };
}

function isNewTerm({ term, role }: Term, index: TermIndex): boolean {
  const items = matchTerms(splitText('extendLexicon', term, index), index).sentences.flatMap(({ clauses }) =>
    clauses.flatMap((clause) => clause.items),
  );
  if (items.length === 1) return items[0].role === 'word';
  // A phrase would hide the terms inside it. One with a meaning of its own may hide a modifier, as "not bad" does.
  return items.every(
    (item) => isNeutral(item.role) || !(isNeutral(role) || item.definition?.isPolar || item.role === 'asset'),
  );
}

/**
 * The terms of general word lists that fill a gap in a lexicon. Such lists hold "not" as a stop word, "closed" as bad
 * news and 价格上涨 as a plain word, so they are never allowed to replace or hide what is known.
 */
export function selectNewTerms<T extends Term>(terms: readonly T[], index: TermIndex): T[] {
  return removeConflicts(terms, ({ term }) => normalizeTerm(term, index)).retained.filter((term) =>
    isNewTerm(term, index),
  );
}
