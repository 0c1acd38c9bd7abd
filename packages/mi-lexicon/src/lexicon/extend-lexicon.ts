import { checkChoice, checkOptions, InputError } from '@gold/internal';
import { DOMAINS, type Domain } from '../languages/roles.ts';
import { checkTexts } from '../validation/check-text.ts';
import { checkLexicon, checkObject, checkTerm } from './check-lexicon.ts';
import { type Entry, freezeLexicon, type Lexicon, type Term } from './lexicon.ts';
import { selectNewTerms } from './list-terms.ts';
import { findAsset, getTermIndex, type TermIndex } from './term-index.ts';
import { normalizeTerm } from './term-table.ts';

export interface ExtendOptions {
  /**
   * The asset to score, by one or more names. A known name brings its synonyms: 'oil' also means crude and Brent.
   * With `[]`, every polar word counts, whatever it is said of.
   */
  subject?: string | readonly string[];
  /** The domain lists to apply. Default: `commodity` for a known commodity, `price` for another known asset, else `company`. */
  domain?: Domain;
  /** Words and phrases that add to or replace those of the lexicon: `{ 'rate cut': 1 }` for moves, or full terms. */
  terms?: Readonly<Record<string, number>> | readonly Term[];
}

function isTermArray(terms: unknown): terms is readonly Term[] {
  return Array.isArray(terms);
}

function createMoveEntries(caller: string, weights: Readonly<Record<string, number>>, index: TermIndex): Entry[] {
  checkObject(caller, 'terms', weights);
  if (weights instanceof Map) throw new InputError(`${caller}: terms is a Map; pass Object.fromEntries(terms)`);
  return Object.entries(weights).map(([term, weight]) => {
    const entry: Entry = { term, role: 'move', weight, source: 'user' };
    checkTerm(caller, `terms[${JSON.stringify(term)}]`, entry);
    if (normalizeTerm(term, index) === '')
      throw new InputError(`${caller}: the term ${JSON.stringify(term)} is no word`);
    return entry;
  });
}

function createTermEntries(caller: string, terms: readonly Term[], index: TermIndex): Entry[] {
  const entries = terms.map((item, i): Entry => {
    checkTerm(caller, `terms[${i}]`, item);
    const { term, role, weight, asset, domain, neutrality, source } = item;
    const optional = {
      ...(asset !== undefined && { asset }),
      ...(domain && { domain }),
      ...(neutrality && { neutrality }),
    };
    return { term, role, weight, ...optional, source: source === 'list' ? source : 'user' };
  });
  const filterBySource = (source: Entry['source']): Entry[] => entries.filter((entry) => entry.source === source);
  return [...selectNewTerms(filterBySource('list'), index), ...filterBySource('user')];
}

const entriesWithoutInfluences = new WeakMap<readonly Entry[], readonly Entry[]>();

/** Rate cuts and a weak dollar lift gold; their effect on another subject is unknown. */
function removeInfluences(entries: readonly Entry[]): readonly Entry[] {
  const isInfluence = ({ source, role }: Entry): boolean =>
    source === 'base' && (role === 'driver' || role === 'asset');
  return entriesWithoutInfluences.getOrInsertComputed(entries, () =>
    Object.freeze(entries.map((entry) => Object.freeze(isInfluence(entry) ? { ...entry, weight: 0 } : entry))),
  );
}

/** Whether one of `names` identifies the subject of `lexicon`. */
export function namesSubject(lexicon: Lexicon, names: readonly string[], index: TermIndex): boolean {
  return names.some(
    (name) =>
      lexicon.subject.includes(name) ||
      index.subject.assets.has(findAsset(lexicon, name, index) ?? normalizeTerm(name, index)),
  );
}

export function applyExtension(caller: string, lexicon: Lexicon, options: ExtendOptions): Lexicon {
  checkObject(caller, 'options', options);
  checkOptions(caller, options, ['subject', 'domain', 'terms']);
  const { subject: names = lexicon.subject, domain, terms = [] } = options;
  if (domain !== undefined) checkChoice(caller, 'domain', domain, DOMAINS);
  const subject = typeof names === 'string' ? [names] : names;
  checkTexts(caller, 'subject', subject);
  const index = getTermIndex(caller, lexicon);
  const keys = subject.map((name) => normalizeTerm(name, index));
  if (keys.includes('')) throw new InputError(`${caller}: each subject must be a word, got ${JSON.stringify(names)}`);
  const retained = namesSubject(lexicon, subject, index) ? lexicon.entries : removeInfluences(lexicon.entries);
  const added = isTermArray(terms) ? createTermEntries(caller, terms, index) : createMoveEntries(caller, terms, index);
  const entries = added.length === 0 && Object.isFrozen(retained) ? retained : [...retained, ...added];
  return freezeLexicon({ ...lexicon, subject: [...subject], ...(domain && { domain }), entries });
}

/**
 * A new lexicon with another subject or with more terms. The longest phrase in a text wins, whatever its words mean.
 *
 * @example extendLexicon(baseLexicon('en'), { terms: { 'rate cut': 1, cut: -1 } })
 */
export function extendLexicon(lexicon: Lexicon, options: ExtendOptions): Lexicon {
  checkLexicon('extendLexicon', lexicon);
  return applyExtension('extendLexicon', lexicon, options);
}
