import { articleText } from '@gold/forecast';
import { InputError, withErrorContext } from '@gold/internal';
import { LABELS, parseLabels } from '@gold/mi-lexicon';
import { type Article, pickNewsOptions, readLabelledNews } from '@gold/series';
import { readFileBytes } from '@gold/series/node';
import type { NewsFlags } from '../options.ts';

/** A text with its labels, as numbers whose sign is the direction. */
export interface Example {
  text: string;
  /** NaN if the file has no dates. */
  stamp: number;
  /** One label for the text, or one for each of `entities`. */
  labels: number[];
  entities?: string[];
}

/** One item of a JSON object or a Python dictionary: a quoted name, and a quoted or bare label. */
const ENTITY_LABEL = /(['"])((?:\\.|(?!\1)[^\\]){1,200})\1\s*:\s*['"]?([^'",}]{1,40})/g;
const NUMBER = /^[-+−]?(\d+[.,]?\d*|\.\d+)(e[-+]?\d+)?%?$/i;

interface LabelCells {
  line: number;
  entities?: string[];
  cells: string[];
}

function splitCell({ label = '', line }: Article): LabelCells {
  if (!label.startsWith('{')) return { line, cells: [label] };
  const matches = [...label.matchAll(ENTITY_LABEL)];
  if (matches.length === 0)
    throw new InputError(`line ${line}: the label must be like {"Acme": "positive"}, got ${label.slice(0, 50)}`);
  return {
    line,
    entities: matches.map((match) => match[2].replace(/\\(.)/g, '$1')),
    cells: matches.map((match) => match[3].trim()),
  };
}

function parseNumericLabel(cell: string): number {
  const text = cell.normalize('NFKC');
  return NUMBER.test(text) ? Number.parseFloat(text.replace('−', '-').replace(',', '.')) : Number.NaN;
}

function tryParseLabels(cells: string[]): ReturnType<typeof parseLabels> | undefined {
  try {
    return parseLabels(cells);
  } catch {
    return undefined;
  }
}

/** Numbers of both signs are directions as they are. Anything else is a class, by its name or a usual numbering. */
function convertLabels(rows: LabelCells[], notes: string[]): Map<string, number> {
  const distinct = [...new Set(rows.flatMap(({ cells }) => cells))];
  const numbers = distinct.map(parseNumericLabel);
  if (numbers.every(Number.isFinite) && numbers.some((value) => value < 0))
    return new Map(distinct.map((cell, i) => [cell, numbers[i]]));
  const classes = tryParseLabels(distinct);
  if (!classes) {
    const expected = 'positive, neutral and negative; 0 and 1; 0, 1 and 2; or numbers of both signs';
    const invalid =
      distinct.find((cell, i) => Number.isNaN(numbers[i]) && !tryParseLabels([cell])) ??
      distinct.find((cell) => !tryParseLabels([cell])) ??
      distinct[0];
    const line = rows.find(({ cells }) => cells.includes(invalid))?.line;
    throw new InputError(
      `line ${line} has the label ${JSON.stringify(invalid.slice(0, 50))}, but the labels must be ${expected}`,
    );
  }
  const numbering = Object.entries(classes.labelMap).map(([number, label]) => `${number} as ${label}`);
  if (numbering.length > 0) notes.push(`The labels were read with ${numbering.join(', ')}.`);
  return new Map(distinct.map((cell, i) => [cell, LABELS.indexOf(classes.labels[i]) - 1]));
}

/** The labelled texts of some files, in the order of their rows. */
export async function readExamples(
  files: string[],
  flags: NewsFlags,
): Promise<{ examples: Example[]; notes: string[] }> {
  const examples: Example[][] = [];
  const notes: string[] = [];
  for (const file of files) {
    const bytes = await readFileBytes(file);
    await withErrorContext(file, async () => {
      const { articles, notes: fileNotes } = await readLabelledNews(bytes, {
        ...pickNewsOptions(flags),
        labelColumn: flags.labelColumn,
      });
      if (articles.length === 0) throw new InputError('there are no articles');
      const rows = articles.map(splitCell);
      const directions = convertLabels(rows, fileNotes);
      notes.push(...fileNotes.map((note) => `${file}: ${note}`));
      examples.push(
        rows.map(({ entities, cells }, i) => ({
          text: articleText(articles[i]),
          stamp: articles[i].stamp,
          labels: cells.map((cell) => directions.get(cell) ?? 0),
          entities,
        })),
      );
    });
  }
  return { examples: examples.flat(), notes };
}
