import { checkChoice, checkOptions, decodeText, InputError } from '@gold/internal';
import { removeConflicts } from '../lexicon/list-terms.ts';
import { checkText, describeType } from '../validation/check-text.ts';
import { isHowNet, readHowNet } from './hownet.ts';
import { isMasterDictionary, readMasterDictionary } from './loughran-mcdonald.ts';
import { readRows } from './read-rows.ts';
import { countTitleRows, readTable } from './table.ts';
import { LIST_KINDS, type ListKind, type Row, type WordList } from './word-list.ts';

const MAX_BYTES = 50_000_000;

export interface WordListOptions {
  /** What the words are. Needed for a bare list of words. */
  kind?: ListKind;
  /** The file's name. Two of HowNet's English lists can be told apart by nothing else. */
  name?: string;
  /** Let its terms replace what a lexicon knows. By default they only fill gaps, as suits a general list. */
  replace?: boolean;
}

function readList(rows: readonly Row[], { kind, name = '' }: WordListOptions): WordList {
  if (isHowNet(rows)) return readHowNet(rows, name.replace(/.*[/\\]/, ''), kind);
  const titles = countTitleRows(rows);
  const table = rows.slice(titles);
  const list = isMasterDictionary(table) ? readMasterDictionary(table) : readTable(table, kind);
  return titles > 0 ? { ...list, notes: [`skipped the lines before line ${table[0].line}`, ...list.notes] } : list;
}

function normalizeList(list: WordList, replace: boolean): WordList {
  const { retained, conflicts } = removeConflicts(list.terms, ({ term }) => term.toLowerCase());
  const notes = [...list.notes];
  if (conflicts > 0) notes.push(`words left out for being both positive and negative: ${conflicts}`);
  if (!replace && list.format === 'plain') notes.push('words that the lexicon already knows keep their meaning');
  return {
    format: list.format,
    terms: retained.map((term) => ({ ...term, source: replace ? 'user' : 'list' })),
    notes,
  };
}

/**
 * Reads a word list from its bytes as distributed, in UTF-8, UTF-16, GBK or Windows-1252: a HowNet file, a THUOCL
 * thesaurus, the Loughran-McDonald dictionary, or a plain list with a word a line and perhaps a weight or a polarity.
 *
 * @example baseLexicon('zh', { terms: (await loadWordList(await readFile('THUOCL_caijing.txt'))).terms })
 */
export async function loadWordList(bytes: Uint8Array | ArrayBuffer, options: WordListOptions = {}): Promise<WordList> {
  if (!(bytes instanceof Uint8Array) && !(bytes instanceof ArrayBuffer)) {
    throw new InputError(`loadWordList: pass the bytes of the file as a Uint8Array, got ${describeType(bytes)}`);
  }
  if (bytes.byteLength > MAX_BYTES) {
    throw new InputError(`loadWordList: the file has ${bytes.byteLength} bytes, over the limit of ${MAX_BYTES}`);
  }
  checkOptions('loadWordList', options, ['kind', 'name', 'replace']);
  if (options.kind !== undefined) checkChoice('loadWordList', 'kind', options.kind, LIST_KINDS);
  if (options.name !== undefined) checkText('loadWordList', 'name', options.name);
  if (options.replace !== undefined) checkChoice('loadWordList', 'replace', options.replace, [true, false]);
  const data = new Uint8Array(bytes);
  const rows = data.length > 0 ? await readRows(await decodeText(data)) : [];
  const list = rows.length > 0 ? normalizeList(readList(rows, options), options.replace === true) : undefined;
  if (!list?.terms.length) throw new InputError('loadWordList: the file has no words to use');
  return list;
}
