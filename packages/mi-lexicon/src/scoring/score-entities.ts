import { checkOptions, InputError } from '@gold/internal';
import type { Domain } from '../languages/roles.ts';
import { namesSubject } from '../lexicon/extend-lexicon.ts';
import type { Lexicon } from '../lexicon/lexicon.ts';
import { matchTerms, type ParsedText } from '../lexicon/match-terms.ts';
import { resolveTokenizer, splitText } from '../lexicon/split-text.ts';
import { createVocabulary, defineName, findAsset, getTermIndex, resolveDomain } from '../lexicon/term-index.ts';
import { normalizeTerm } from '../lexicon/term-table.ts';
import { checkText, checkTexts, describeType } from '../validation/check-text.ts';
import { analyzeParsedText } from './analyze-text.ts';
import { type ScoreOptions, scoreAnalysis } from './score-text.ts';
import type { TextScore } from './text-score.ts';

const CALLER = 'scoreEntities';
const MAX_ENTITY_COUNT = 10_000;

/** A name, or the names of one entity with the main one first. */
export type Entity = string | readonly string[];

export interface EntityOptions extends ScoreOptions {
  /** The entities to score. Default: each asset of the lexicon that the text names, its subject included. */
  entities?: readonly Entity[];
}

export interface EntityScore extends TextScore {
  entity: string;
}

function readEntities(entities: readonly Entity[], lexicon: Lexicon): (readonly string[])[] {
  if (!Array.isArray(entities))
    throw new InputError(`${CALLER}: entities must be an array, got ${describeType(entities)}`);
  if (entities.length > MAX_ENTITY_COUNT)
    throw new InputError(`${CALLER}: entities has ${entities.length} items, over the limit of ${MAX_ENTITY_COUNT}`);
  const index = getTermIndex(CALLER, lexicon);
  return entities.map((entity, i) => {
    const names = typeof entity === 'string' ? [entity] : entity;
    checkTexts(CALLER, `entities[${i}]`, names);
    if (names.length > 0 && names.every((name) => normalizeTerm(name, index) !== '')) return names;
    throw new InputError(`${CALLER}: each name in entities[${i}] must contain a word, got ${JSON.stringify(entity)}`);
  });
}

function listAssets({ sentences }: ParsedText): Set<string> {
  const assets = new Set<string>();
  for (const { clauses } of sentences)
    for (const { items } of clauses)
      for (const { definition } of items) if (definition?.asset) assets.add(definition.asset);
  return assets;
}

/**
 * Scores a text for each of several entities. The text is tokenised once, and no lexicon is built. Each entity gets
 * the words of its own clauses, by the lists of its own domain. One that the text does not name is not `relevant`.
 *
 * @example scoreEntities('Acme soars, Beta slips', baseLexicon('en'), { entities: ['Acme', 'Beta'] })
 */
export function scoreEntities(text: string, lexicon: Lexicon, options: EntityOptions = {}): EntityScore[] {
  // A bare list of names is the likeliest mistake, and `checkOptions` would not say where it belongs.
  if (Array.isArray(options))
    throw new InputError(`${CALLER}: options is an array; pass the names as { entities: [...] }`);
  checkOptions(CALLER, options, ['entities', 'tokenize'], { subjects: 'entities', names: 'entities' });
  checkText(CALLER, 'text', text);
  const index = getTermIndex(CALLER, lexicon);
  const tokenize = resolveTokenizer(CALLER, lexicon, options.tokenize);
  const requested = options.entities === undefined ? undefined : readEntities(options.entities, lexicon);
  const names = createVocabulary(lexicon, index.subject.domain, index);
  for (const name of requested?.flat() ?? lexicon.subject)
    if (!findAsset(lexicon, name, index)) defineName(names, name);
  const tokens = splitText(CALLER, text, names, tokenize);
  const getEntityName = (asset: string): string =>
    lexicon.subject.find((name) => normalizeTerm(name, index) === asset) ?? asset;
  const entities = requested ?? [...listAssets(matchTerms(tokens, names))].map((asset) => [getEntityName(asset)]);

  // Two entities that are synonyms in the lexicon, such as two share indices, are matched by their own names only.
  const claims = Map.groupBy(entities, (aliases) => findAsset(lexicon, aliases[0], index));
  const parseInDomain = (domain: Domain): { parsed: ParsedText; named: Set<string>; assets: Set<string>[] } => {
    const vocabulary = createVocabulary(lexicon, domain, index);
    const resolveName = (name: string): string => {
      const asset = findAsset(lexicon, name, index, domain);
      return asset !== undefined && (claims.get(asset)?.length ?? 0) <= 1 ? asset : defineName(vocabulary, name);
    };
    const assets = entities.map((aliases) => new Set(aliases.map(resolveName)));
    const parsed = matchTerms(tokens, vocabulary);
    return { parsed, named: listAssets(parsed), assets };
  };
  const parses = new Map<Domain, ReturnType<typeof parseInDomain>>();
  return entities.map((aliases, i) => {
    const domain = resolveDomain(lexicon, aliases, index);
    const { parsed, named, assets } = parses.getOrInsertComputed(domain, parseInDomain);
    if (assets[i].isDisjointFrom(named))
      return { entity: aliases[0], score: 0, label: 'neutral', relevant: false, clauses: [] };
    const subject = {
      assets: assets[i],
      domain,
      hasInfluences: namesSubject(lexicon, aliases, index),
      checksRelevance: true,
    };
    return { entity: aliases[0], ...scoreAnalysis(text, analyzeParsedText(parsed, subject), lexicon) };
  });
}
