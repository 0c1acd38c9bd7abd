import { InputError } from '@gold/internal';
import type { Term } from '../lexicon/lexicon.ts';
import { createRowError, createTerm, type ListKind, type Row, type WordList } from './word-list.ts';

const TITLE = /^[中英]文(正面|负面|程度级别|主张)(?:情感|评价)?词语(?:\s|$)/;
/** A section's heading, such as `2. “很|very”` or `{regard|认为}`. */
const HEADING = /^(?:\d\.\s*)?[“"{].*\|/;

/** HowNet names its degree levels but gives no numbers, so these are ours. */
const DEGREES: Record<string, number> = {
  extreme: 2,
  very: 1.5,
  more: 1.2,
  '-ish': 0.8,
  insufficiently: 0.5,
  over: 1.7,
};

export function isHowNet(rows: readonly Row[]): boolean {
  return TITLE.test(rows[0].cells[0]);
}

function readDegreeTerms(rows: readonly Row[]): Term[] {
  let weight: number | undefined;
  return rows.flatMap((row): Term[] => {
    const [term] = row.cells;
    const heading = HEADING.test(term);
    if (heading) weight = Object.entries(DEGREES).find(([level]) => term.includes(`|${level}`))?.[1];
    if (weight === undefined) throw createRowError(row, 'is under no known degree level');
    return heading ? [] : [{ term, role: 'degree', weight }];
  });
}

function resolvePolarity(title: string, name: string, kind: ListKind | undefined, notes: string[]): ListKind {
  const named = kind ?? (/正面/.test(name) ? 'positive' : /负面/.test(name) ? 'negative' : undefined);
  const titled = title.includes('正面') ? 'positive' : 'negative';
  // As distributed, the English list of negative evaluations has the title of the positive one.
  if (!named && title.startsWith('英文正面评价')) {
    throw new InputError(`loadWordList: two HowNet lists have the title ${title}; pass the file's name, or a kind`);
  }
  if (named && named !== titled) notes.push(`read as ${named}, although its title says ${titled}`);
  return named ?? titled;
}

/** One of HowNet's twelve sentiment files: a title with a count, then a word a line, in some under headings. */
export function readHowNet([first, ...rows]: readonly Row[], name: string, kind: ListKind | undefined): WordList {
  const [title] = first.cells;
  const notes: string[] = [];
  if (title.includes('程度级别')) return { format: 'hownet', terms: readDegreeTerms(rows), notes };
  const meaning = title.includes('主张') ? (kind ?? 'word') : resolvePolarity(title, name, kind, notes);
  const terms = rows
    .filter(({ cells }) => !HEADING.test(cells[0]))
    // Brackets hold usage notes, such as "(of weather)".
    .map(({ cells }) => createTerm(cells[0].replace(/\([^()]*\)/g, '').trim() || cells[0], meaning));
  return { format: 'hownet', terms, notes };
}
