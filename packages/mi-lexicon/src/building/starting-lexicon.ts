import { checkOptions, InputError } from '@gold/internal';
import type { Language } from '../languages/language.ts';
import { getLanguagePack } from '../languages/registry.ts';
import { isPolar } from '../languages/roles.ts';
import { baseLexicon } from '../lexicon/base-lexicon.ts';
import { checkLexicon, checkObject } from '../lexicon/check-lexicon.ts';
import { applyExtension, type ExtendOptions } from '../lexicon/extend-lexicon.ts';
import type { Lexicon } from '../lexicon/lexicon.ts';
import { resolveTokenizer, type Tokenizer } from '../lexicon/split-text.ts';

/** Our option for each name that scikit-learn, gensim or spaCy uses. */
const OPTION_ALIASES = {
  lang: 'language',
  min_df: 'minCount',
  alpha: 'smoothing',
  topn: 'count',
  y: 'labels',
  random_state: 'seed',
};

export interface CorpusOptions extends ExtendOptions {
  language: Language;
  /** The lexicon to start from. Default: the built-in one. `false` keeps only its grammar and its topics. */
  base?: Lexicon | boolean | null;
  /** Splits a text into words, in place of the built-in segmenter. The words are then normalised as usual. */
  tokenize?: Tokenizer;
}

function chooseBase(caller: string, { language, base = true }: CorpusOptions): Lexicon {
  if (base === true) return baseLexicon(language);
  if (base === false || base === null) {
    const builtIn = baseLexicon(language);
    return { ...builtIn, entries: builtIn.entries.filter(({ role }) => !isPolar(role) && role !== 'change') };
  }
  checkLexicon(caller, base, 'base');
  if (base.language === language) return base;
  throw new InputError(`${caller}: language is '${language}', but that of base is '${base.language}'`);
}

/** The lexicon and the tokenizer with which a corpus is read. */
export function createStartingLexicon<Options extends CorpusOptions>(
  caller: string,
  options: Options,
  otherOptions: readonly (keyof Options & string)[],
): { lexicon: Lexicon; tokenize?: Tokenizer } {
  checkObject(caller, 'options', options);
  checkOptions(
    caller,
    options,
    ['language', 'subject', 'domain', 'terms', 'base', 'tokenize', ...otherOptions],
    OPTION_ALIASES,
  );
  getLanguagePack(caller, options.language);
  const base = chooseBase(caller, options);
  const tokenize = resolveTokenizer(caller, base, options.tokenize);
  const { subject, domain, terms } = options;
  const isUnchanged = subject === undefined && domain === undefined && terms === undefined;
  return { lexicon: isUnchanged ? base : applyExtension(caller, base, { subject, domain, terms }), tokenize };
}
