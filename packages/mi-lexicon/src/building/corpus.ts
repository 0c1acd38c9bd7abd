import { InputError } from '@gold/internal';
import { checkText, describeType } from '../validation/check-text.ts';

export type Corpus = Iterable<string> | AsyncIterable<string>;

/** A value for a synchronous corpus, and a promise of it for an asynchronous one. */
export type ResultFor<Texts extends Corpus, Value> = Texts extends AsyncIterable<string> ? Promise<Value> : Value;

/** Passes once over a corpus, retaining no text, and then returns what `finish` gives. */
export function consumeCorpus<Texts extends Corpus, Value>(
  caller: string,
  texts: Texts,
  visit: (text: string, index: number) => void,
  finish: () => Value,
): ResultFor<Texts, Value> {
  let index = 0;
  const visitChecked = (text: unknown): void => {
    checkText(caller, `texts[${index}]`, text);
    visit(text, index++);
  };
  const readAsync = async (): Promise<Value> => {
    for await (const text of texts as AsyncIterable<string>) visitChecked(text);
    return finish();
  };
  // A string is iterable too, but its characters are no corpus.
  const source: object = typeof texts === 'object' && texts !== null ? texts : {};
  if (Symbol.asyncIterator in source) return readAsync() as ResultFor<Texts, Value>;
  if (!(Symbol.iterator in source)) {
    throw new InputError(`${caller}: texts must be an array or other iterable of strings, got ${describeType(texts)}`);
  }
  for (const text of texts as Iterable<string>) visitChecked(text);
  return finish() as ResultFor<Texts, Value>;
}
