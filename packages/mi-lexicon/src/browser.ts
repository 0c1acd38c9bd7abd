// The browser's entry. A page cannot load a language synchronously, so the functions that a program starts with give a
// promise until their language is loaded.
import * as library from './index.ts';
import { isLoaded } from './languages/registry.ts';

export * from './index.ts';

function runWhenLoaded<Value>(language: library.Language, run: () => Value | Promise<Value>): Value | Promise<Value> {
  return isLoaded(language) ? run() : library.loadLanguage(language).then(run);
}

export function baseLexicon(
  language: library.Language,
  options?: library.ExtendOptions,
): library.Lexicon | Promise<library.Lexicon> {
  return runWhenLoaded(language, () => library.baseLexicon(language, options));
}

export function buildLexicon(
  texts: library.Corpus,
  options: library.BuildOptions,
): library.Lexicon | Promise<library.Lexicon> {
  return runWhenLoaded(options?.language, () => library.buildLexicon(texts, options));
}
