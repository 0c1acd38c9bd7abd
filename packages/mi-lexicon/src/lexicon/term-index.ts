import { getLanguagePack } from '../languages/registry.ts';
import type { Domain } from '../languages/roles.ts';
import { checkLexicon } from './check-lexicon.ts';
import type { Entry, Lexicon } from './lexicon.ts';
import {
  createTermTable,
  type Definition,
  defineTerm,
  normalizeTerm,
  type Syntax,
  type TermTable,
} from './term-table.ts';

/** The tables with which a text is parsed. */
export interface Vocabulary extends Syntax {
  terms: Map<string, Definition>;
  /** The subjects' names that are no asset of the lexicon. They take precedence over `terms`. */
  names: Map<string, Definition>;
}

/** What a text is scored for. */
export interface Subject {
  /** Empty if every polar word counts. */
  assets: ReadonlySet<string>;
  domain: Domain;
  /** Whether the weights of the drivers and of other assets apply to it. */
  hasInfluences: boolean;
  /** Whether a text can be irrelevant to it. */
  checksRelevance: boolean;
}

export interface TermIndex extends Vocabulary {
  subject: Subject;
}

const indexes = new WeakMap<Lexicon, TermIndex>();
/** Keyed by the entries, which lexicons that differ only in their subject share. */
const tables = new WeakMap<readonly Entry[], Map<string, TermTable>>();

function getSyntax(caller: string, { language, version }: Lexicon): Syntax {
  const pack = getLanguagePack(caller, language);
  return { pack, scan: version ? pack.scan : pack.scanVerbatim, hasLooseNames: version !== undefined };
}

function getTermTable(lexicon: Lexicon, domain: Domain, syntax: Syntax): TermTable {
  return tables
    .getOrInsertComputed(lexicon.entries, () => new Map())
    .getOrInsertComputed(`${lexicon.language} ${lexicon.version} ${domain}`, () =>
      createTermTable(lexicon.entries, domain, syntax),
    );
}

/** The asset that `name` identifies: as the name of a group of synonyms in any language, or as one of the synonyms. */
export function findAsset(
  lexicon: Lexicon,
  name: string,
  syntax: Syntax,
  domain: Domain = 'price',
): string | undefined {
  const { terms, assets } = getTermTable(lexicon, domain, syntax);
  if (assets.has(name)) return name;
  const definition = terms.get(normalizeTerm(name, syntax));
  return definition?.role === 'asset' ? definition.asset : undefined;
}

/** The domain in which a subject with these `names` is scored. */
export function resolveDomain(lexicon: Lexicon, names: readonly string[], syntax: Syntax): Domain {
  if (lexicon.domain || !lexicon.version) return lexicon.domain ?? 'price';
  const asset = names.map((name) => findAsset(lexicon, name, syntax)).find((found) => found !== undefined);
  return asset === undefined ? 'company' : (getTermTable(lexicon, 'price', syntax).assets.get(asset) ?? 'price');
}

export function createVocabulary(lexicon: Lexicon, domain: Domain, syntax: Syntax): Vocabulary {
  const { pack, scan, hasLooseNames } = syntax;
  return { pack, scan, hasLooseNames, terms: getTermTable(lexicon, domain, syntax).terms, names: new Map() };
}

/** Adds `name` to the vocabulary as an asset of its own, and returns that asset. */
export function defineName(vocabulary: Vocabulary, name: string): string {
  const asset = normalizeTerm(name, vocabulary);
  // The lemmatiser does not know names, so a plural or a possessive without its apostrophe needs its own entry.
  const hasVariant = vocabulary.hasLooseNames && /[a-z]{3}$/i.test(name) && !vocabulary.terms.has(`${asset}s`);
  for (const term of hasVariant ? [`${name}s`, name] : [name])
    defineTerm(vocabulary.names, { term, role: 'asset', weight: 0, asset, source: 'user' }, vocabulary);
  return asset;
}

function createTermIndex(caller: string, lexicon: Lexicon): TermIndex {
  checkLexicon(caller, lexicon);
  const syntax = getSyntax(caller, lexicon);
  const domain = resolveDomain(lexicon, lexicon.subject, syntax);
  const vocabulary = createVocabulary(lexicon, domain, syntax);
  const assets = new Set(
    lexicon.subject.map((name) => findAsset(lexicon, name, syntax, domain) ?? defineName(vocabulary, name)),
  );
  const checksRelevance = lexicon.version !== undefined && assets.size > 0;
  return { ...vocabulary, subject: { assets, domain, hasInfluences: true, checksRelevance } };
}

/** The lookup tables of a lexicon, which is checked and indexed on first use. */
export function getTermIndex(caller: string, lexicon: Lexicon): TermIndex {
  let index = indexes.get(lexicon);
  if (!index) {
    index = createTermIndex(caller, lexicon);
    indexes.set(lexicon, index);
  }
  return index;
}
