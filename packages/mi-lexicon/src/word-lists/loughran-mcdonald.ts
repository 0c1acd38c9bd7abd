import type { Term } from '../lexicon/lexicon.ts';
import { createRowError, createTerm, type Row, type WordList } from './word-list.ts';

const SIDES = ['positive', 'negative'] as const;

/** The categories of the dictionary that say nothing of direction. */
export const OTHER_CATEGORY =
  /^(uncertainty|litigious|constraining|superfluous|interesting|complexity|(strong|moderate|weak)?[ _]?modal)$/i;

function findColumns({ cells }: Row): number[] {
  return ['word', ...SIDES].map((name) => cells.findIndex((cell) => cell.toLowerCase() === name));
}

export function isMasterDictionary(rows: readonly Row[]): boolean {
  return !findColumns(rows[0]).includes(-1);
}

/** The Master Dictionary has a column for each category: the year that a word was added, 0, or minus its removal year. */
export function readMasterDictionary([header, ...rows]: readonly Row[]): WordList {
  const [word, ...columns] = findColumns(header);
  const terms: Term[] = [];
  for (const row of rows) {
    for (const [i, side] of SIDES.entries()) {
      const cell = row.cells[columns[i]] ?? '';
      if (Number.isNaN(Number(cell)))
        throw createRowError(row, `has "${cell}" under ${side}, where a year or 0 belongs`);
      if (Number(cell) > 0) terms.push(createTerm(row.cells[word].toLowerCase(), side));
    }
  }
  const others = rows.length - new Set(terms.map(({ term }) => term)).size;
  return {
    format: 'loughran-mcdonald',
    terms,
    notes: others > 0 ? [`words left out for having no polarity: ${others}`] : [],
  };
}
