// Divides a text among the entities that it names.
import type { Clause, Item, ParsedText, Sentence } from '../lexicon/match-terms.ts';
import type { Subject } from '../lexicon/term-index.ts';
import { refersToSubject } from './find-topic.ts';

/**
 * Whose an item is: the subject's, in a clause that names it (`named`) or in one that names nothing (`inherited`);
 * another entity's (`other`); or, with no entity in the text, `unassigned`.
 */
export type Scope = 'named' | 'inherited' | 'other' | 'unassigned';

/** Fewer tokens than this before a final name are a heading for it, as in "Top gainer: Acme". */
const MIN_QUOTATION_TOKENS = 5;

/** Entities that are named together, as in "Acme, Beta and Gamma fall". */
interface Group {
  includesSubject: boolean;
  /** Whether a further name still joins it, because no predicate has followed. */
  isOpen: boolean;
}

/** A built-in asset is an entity only as the head noun of its clause: "as oil falls", but not "oil unit gains". */
function listNames({ items }: Clause, subject: Subject): Item[] {
  let isHead = true;
  return items.filter((item, i) => {
    if (item.role === 'word' || item.definition?.isPolar) isHead = false;
    if (item.definition?.asset === undefined) return false;
    if (!item.definition.isBuiltIn || refersToSubject(item, subject) || subject.domain !== 'company') return true;
    const nextRole = items[i + 1]?.role;
    return isHead && nextRole !== 'word' && nextRole !== 'quantity' && nextRole !== 'measure';
  });
}

/** Whether a text ends with a bare name after a full statement, which cites it: "Banks are set to rally: Acme". */
function endsWithSource(sentences: readonly Sentence[]): boolean {
  const clauses = sentences.at(-1)?.clauses ?? [];
  const last = clauses.at(-1);
  if (!last?.items.every(({ role }) => role === 'asset' || role === 'measure')) return false;
  return last.items[0].tokenIndex >= MIN_QUOTATION_TOKENS;
}

/** The scope of each item, by its `tokenIndex`. An item belongs to the last group before it, or else to the next. */
export function findScopes({ sentences, tokens }: ParsedText, subject: Subject): Scope[] {
  const assignments: { item: Item; group: Group | undefined; isNamed: boolean }[] = [];
  let group: Group | undefined;
  let firstGroup: Group | undefined;
  for (const { clauses } of sentences) {
    if (group) group.isOpen = false;
    for (const clause of clauses) {
      const names = listNames(clause, subject);
      // A clause that names nothing can hold the predicate of an open group: "Acme, Beta fall" with Beta unknown.
      const isNamed = names.length > 0 || (group?.isOpen === true && !clause.link);
      const startsGroup = !group?.isOpen || clause.link !== undefined || clause.items[0] !== names[0];
      if (names.length > 0 && startsGroup) group = { includesSubject: false, isOpen: true };
      let nameCount = 0;
      for (const item of clause.items) {
        if (group && item === names[nameCount]) {
          if (nameCount++ > 0 && !group.isOpen) group = { includesSubject: false, isOpen: true };
          group.includesSubject ||= refersToSubject(item, subject);
          group.isOpen = true;
        } else if (group && (item.role === 'word' || item.definition?.isPolar)) group.isOpen = false;
        firstGroup ??= group;
        assignments.push({ item, group, isNamed });
      }
    }
  }
  if (group === firstGroup && group?.isOpen && endsWithSource(sentences))
    firstGroup = { includesSubject: false, isOpen: false };
  const scopes = new Array<Scope>(tokens.length);
  for (const { item, group: owner = firstGroup, isNamed } of assignments) {
    if (owner?.includesSubject) scopes[item.tokenIndex] = isNamed ? 'named' : 'inherited';
    else scopes[item.tokenIndex] = owner ? 'other' : 'unassigned';
  }
  return scopes;
}
