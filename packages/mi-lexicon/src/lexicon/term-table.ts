import { isPunctuation, type LanguagePack, type Scanner } from '../languages/language.ts';
import { type Domain, isLearned, isPolar, type Role } from '../languages/roles.ts';
import type { Entry } from './lexicon.ts';

/** The definition of a normalised word or phrase. One with no `role` is only a prefix of longer phrases. */
export interface Definition {
  key: string;
  role: Role | undefined;
  weight: number;
  isPolar: boolean;
  isBuiltIn: boolean;
  asset: string | undefined;
  /** The longer phrases that it is a prefix of, by the token that extends it. */
  successors: Map<string, Definition> | undefined;
}

/** A language pack with the scanner that a lexicon's version requires. */
export interface Syntax {
  pack: LanguagePack;
  scan: Scanner;
  /** Whether a subject's name matches across punctuation, and with a final "s". False for version 1. */
  hasLooseNames: boolean;
}

export interface TermTable {
  terms: Map<string, Definition>;
  /** The domain of each asset. */
  assets: Map<string, Domain>;
}

/** Numbers all read alike, so a term such as "100 percent" would match every percentage. */
const ONLY_NUMBER = /^[^\p{L}\d]*\d\P{L}*(percent|per cent)?$/u;

/** The normal form of a term, under which it is looked up. Empty if it has no word. */
export function normalizeTerm(term: string, { pack, scan }: Syntax): string {
  if (ONLY_NUMBER.test(term)) return '';
  // Lists write "#" for any number.
  const words = scan(term.replace(/([-+])#/g, '$10%').replaceAll('#', '0')).map((token) => token.word);
  return words.filter((word) => !isPunctuation(word)).join(pack.joiner);
}

function createDefinition(key: string): Definition {
  return { key, role: undefined, weight: 0, isPolar: false, isBuiltIn: false, asset: undefined, successors: undefined };
}

/** Adds `entry` to `terms`, with the prefixes of its phrase. Returns its definition, unless it has no word. */
export function defineTerm(terms: Map<string, Definition>, entry: Entry, syntax: Syntax): Definition | undefined {
  const { term, role, weight, asset, source } = entry;
  const key = normalizeTerm(term, syntax);
  if (key === '') return undefined;
  const { joiner } = syntax.pack;
  const parts = key.split(joiner);
  const prefixes = parts.map((_, i) => terms.getOrInsertComputed(parts.slice(0, i + 1).join(joiner), createDefinition));
  for (let from = 0; from < parts.length - 1; from++) {
    const successors = prefixes[from].successors ?? new Map();
    prefixes[from].successors = successors;
    // A Chinese token has any number of characters, and a custom one any number of words.
    for (let to = from + 1; to < parts.length; to++)
      successors.set(parts.slice(from + 1, to + 1).join(joiner), prefixes[to]);
  }
  return Object.assign(prefixes[parts.length - 1], {
    role,
    weight,
    isPolar: isPolar(role),
    isBuiltIn: source === 'base',
    asset: role === 'asset' ? (asset ?? key) : role === 'quantity' ? asset : undefined,
  });
}

/** The lookup table of the entries that apply in `domain`. */
export function createTermTable(entries: readonly Entry[], domain: Domain, syntax: Syntax): TermTable {
  const terms = new Map<string, Definition>();
  const domains = new Map<string | undefined, Domain>();
  for (const entry of entries) {
    if (isLearned(entry.role) || (entry.role !== 'asset' && (entry.domain ?? domain) !== domain)) continue;
    const asset = defineTerm(terms, entry, syntax)?.asset;
    if (entry.role === 'asset' && entry.domain) domains.set(asset, entry.domain);
  }
  const assets = new Map<string, Domain>();
  for (const { role, asset } of terms.values())
    if (role === 'asset' && asset !== undefined) assets.set(asset, domains.get(asset) ?? 'price');
  return { terms, assets };
}
