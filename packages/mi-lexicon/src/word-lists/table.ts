import { InputError } from '@gold/internal';
import type { Term } from '../lexicon/lexicon.ts';
import { OTHER_CATEGORY } from './loughran-mcdonald.ts';
import { createRowError, createTerm, type ListKind, type Row, type WordList } from './word-list.ts';

const WORD_HEADER = /^(words?|terms?|tokens?|phrases?|词|词语|词汇|单词|词条)$/i;
const VALUE_HEADER = /^(polarity|sentiment|score|weight|value|valence|label|category|极性|情感|分值|权重|类别)$/i;
const COUNT_HEADER = /^(count|freq|frequency|df|词频)$/i;
const POSITIVE = /^(positive|pos|bullish|正面|积极|正向)$/i;
const NEGATIVE = /^(negative|neg|bearish|负面|消极|负向)$/i;
const NEUTRAL = /^(neutral|中性)$/i;
const NUMBER = /^[-+−]?(\d+([.,]\d+)?|\.\d+)(e[-+]?\d+)?$/i;
/** No list of weights goes beyond this, and every list of counts does. */
const MAX_WEIGHT = 10;
const MAX_TITLE_ROWS = 5;

function isHeader({ cells }: Row): boolean {
  const hasValue = cells.some((cell) => NUMBER.test(cell));
  // "Word, positive" is a row of data, unless other columns follow.
  const hasLabel = cells.length === 2 && (POSITIVE.test(cells[1]) || NEGATIVE.test(cells[1]));
  return cells.some((cell) => WORD_HEADER.test(cell)) && !hasValue && !hasLabel;
}

/** How many rows precede the header of a table. */
export function countTitleRows(rows: readonly Row[]): number {
  const header = rows
    .slice(0, MAX_TITLE_ROWS + 1)
    .findIndex((row) => isHeader(row) && row.cells.filter(Boolean).length > 1);
  return Math.max(header, 0);
}

/** The rows as a word and, if there is one, its value. */
function extractPairs(rows: readonly Row[]): { pairs: Row[]; counts: boolean } {
  const headed = isHeader(rows[0]);
  const names = headed ? rows[0].cells : [];
  const word = headed ? names.findIndex((name) => WORD_HEADER.test(name)) : 0;
  const named = [VALUE_HEADER, COUNT_HEADER]
    .map((header) => names.findIndex((name) => header.test(name)))
    .find((at) => at >= 0);
  if (named === undefined && names.length > 2) throw createRowError(rows[0], 'has no column named polarity or weight');
  const value = named ?? 1 - word;
  // An unquoted decimal comma makes a cell too many.
  const width = headed
    ? names.length
    : rows.reduce((least, { cells }) => Math.min(least, Math.max(cells.length, 2)), Infinity);
  const wide = rows.find(({ cells }) => cells.slice(width).some(Boolean));
  if (wide)
    throw createRowError(
      wide,
      `has ${wide.cells.length} cells, where others have ${width}; quote what holds a separator`,
    );
  const pairs = rows
    .slice(headed ? 1 : 0)
    .map(({ line, cells }) => ({ line, cells: [cells[word], (cells[value] ?? '').normalize('NFKC')] }));
  return { pairs, counts: headed && COUNT_HEADER.test(names[value] ?? '') };
}

/** THUOCL gives each word's count, and leaves a few blank. */
function hasCounts(pairs: readonly Row[]): boolean {
  return pairs.every(({ cells }) => /^\d*$/.test(cells[1])) && pairs.some(({ cells }) => Number(cells[1]) > MAX_WEIGHT);
}

function parseWeight(row: Row): number {
  const [term, value] = row.cells;
  if (POSITIVE.test(value)) return 1;
  if (NEGATIVE.test(value)) return -1;
  if (NEUTRAL.test(value) || OTHER_CATEGORY.test(value)) return 0;
  const weight = Number(value.replace('−', '-').replace(',', '.'));
  if (NUMBER.test(value) && Math.abs(weight) <= MAX_WEIGHT) return weight;
  throw createRowError(
    row,
    `gives "${term}" the value "${value}"; expected positive, negative or a weight within ±${MAX_WEIGHT}`,
  );
}

function readWeightedList(pairs: readonly Row[], kind: ListKind | undefined): WordList {
  const weights = pairs.map(parseWeight);
  const numeric = pairs.every(({ cells }) => NUMBER.test(cells[1]));
  if (!kind && numeric && weights.includes(0) && weights.every((weight) => weight >= 0)) {
    throw new InputError(
      'loadWordList: no weight is negative, so 0 may mean negative or neutral; write negative as -1',
    );
  }
  const terms = pairs.flatMap(({ cells: [word] }, i): Term[] => {
    if (weights[i] === 0) return [];
    const term = kind ? createTerm(word, kind) : createTerm(word, 'positive');
    const weight = kind === 'negative' ? -Math.abs(weights[i]) : weights[i];
    return [term.role === 'sentiment' || term.role === 'degree' ? { ...term, weight } : term];
  });
  const others = pairs.length - terms.length;
  const format = pairs.some(({ cells }) => OTHER_CATEGORY.test(cells[1])) ? 'loughran-mcdonald' : 'plain';
  return { format, terms, notes: others > 0 ? [`rows left out for having no polarity: ${others}`] : [] };
}

/** A word a line, alone or with a count (THUOCL), a weight or a category. */
export function readTable(rows: readonly Row[], kind: ListKind | undefined): WordList {
  const { pairs, counts } = extractPairs(rows);
  const empty = pairs.find(({ cells }) => !cells[0]);
  if (empty) throw createRowError(empty, 'has no word');
  const all = (meaning: ListKind): Term[] => pairs.map(({ cells }) => createTerm(cells[0], meaning));
  if (counts || hasCounts(pairs)) return { format: 'thuocl', terms: all(kind ?? 'word'), notes: [] };
  if (pairs.some(({ cells }) => cells[1] !== '')) return readWeightedList(pairs, kind);
  if (kind) return { format: 'plain', terms: all(kind), notes: [] };
  throw new InputError('loadWordList: the list does not say what its words are; pass a kind, such as positive or stop');
}
