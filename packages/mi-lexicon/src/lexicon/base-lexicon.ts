import type { Language, LanguagePack, TermList } from '../languages/language.ts';
import { getLanguagePack } from '../languages/registry.ts';
import type { Domain } from '../languages/roles.ts';
import { applyExtension, type ExtendOptions } from './extend-lexicon.ts';
import { type Entry, freezeLexicon, type Lexicon } from './lexicon.ts';

const cache = new Map<Language, Lexicon>();

function expandAlternatives(term: string): string[] {
  const group = /\{(.*?)\}/.exec(term);
  if (!group) return [term.replace(/\s+/g, ' ').trim()];
  return group[1].split('|').flatMap((choice) => expandAlternatives(term.replace(group[0], choice)));
}

function createBaseEntries({ assets, lists, domainLists }: LanguagePack): Entry[] {
  const expand = (terms: string): string[] => [...new Set(terms.split(',').flatMap(expandAlternatives))];
  const createEntries = (termLists: readonly TermList[], domain?: Domain): Entry[] =>
    termLists.flatMap(([role, weight, terms, asset]) =>
      expand(terms).map(
        (term): Entry => ({ term, role, weight, ...(asset && { asset }), ...(domain && { domain }), source: 'base' }),
      ),
    );
  return [
    ...assets.flatMap(([asset, weight, terms, domain]) =>
      expand(terms).map(
        (term): Entry => ({
          term,
          role: 'asset',
          weight,
          asset: asset ?? term,
          ...(domain && { domain }),
          source: 'base',
        }),
      ),
    ),
    ...createEntries(lists),
    ...createEntries(domainLists.company, 'company'),
    ...createEntries(domainLists.commodity, 'commodity'),
  ];
}

/**
 * The built-in, model-labelled lexicon of market language, about gold unless `subject` says otherwise. The first call
 * loads the language; later calls without options return the same object.
 *
 * @example scoreText('oil surges, gold slips', baseLexicon('en', { subject: 'oil' })).label // 'positive'
 */
export function baseLexicon(language: Language, options?: ExtendOptions): Lexicon {
  let lexicon = cache.get(language);
  if (!lexicon) {
    const entries = createBaseEntries(getLanguagePack('baseLexicon', language));
    lexicon = freezeLexicon({ version: 2, language, subject: ['gold'], customTokenizer: false, entries });
    cache.set(language, lexicon);
  }
  return options === undefined ? lexicon : applyExtension('baseLexicon', lexicon, options);
}
