import { checkNoOptions } from '@gold/internal';
import { formatSigned } from './format.ts';
import { type Html, html } from './html.ts';
import { renderBlock, renderTable } from './layout.ts';
import { renderPage } from './page.ts';
import { type TextTable, tabulate } from './text-table.ts';

const LABELS = ['negative', 'neutral', 'positive'] as const;
/** A longer table makes a browser slow to filter. */
const MAX_TERM_COUNT = 3000;
/** A smaller weight or neutrality says little of a term's kind. */
const MIN_EFFECT = 0.1;

type Label = (typeof LABELS)[number];
type Confusion = Record<Label, Record<Label, number>>;

/** An entry of `@gold/mi-lexicon` that has evidence, and a text in which it occurs. */
export interface ReviewedTerm {
  term: string;
  role: string;
  weight: number;
  neutrality?: number;
  evidence: {
    z: number;
    count: number;
    orientation: number;
    seeds: readonly { seed: string; together: number }[];
    agreement?: number;
    mutualInformation?: number;
    labels?: Record<Label, number>;
  };
  example?: string;
}

export interface ReviewedError {
  text: string;
  actual: Label;
  predicted: Label;
  score: number;
}

export interface LexiconReview {
  title: string;
  /** What was learned from what, in a sentence. */
  summary: string;
  terms: readonly ReviewedTerm[];
  evaluation?: { summary: string; confusion: Confusion; errors: readonly ReviewedError[] };
}

/** The counts of texts, with a row for each actual label and a column for each predicted one. */
export function confusionTable(confusion: Confusion): TextTable {
  const rows = LABELS.map((actual) => [actual, ...LABELS.map((predicted) => String(confusion[actual][predicted]))]);
  return { header: ['Label', ...LABELS.map((label) => `Scored ${label}`)], rows, textColumns: [0] };
}

function classifyTerm({ role, weight, neutrality = 0 }: ReviewedTerm): string {
  if (neutrality !== 0 && Math.abs(weight) < Math.max(neutrality, MIN_EFFECT))
    return neutrality > 0 ? 'neutral' : 'not neutral';
  if (role === 'factor') return weight < 0 ? 'inverts a move' : 'follows a move';
  return weight > 0 ? 'positive' : 'negative';
}

function describeSeeds({ evidence: { seeds } }: ReviewedTerm): string | undefined {
  const commonest = seeds.toSorted((a, b) => b.together - a.together).slice(0, 4);
  return commonest.map(({ seed, together }) => `${seed} ${together}`).join(', ') || undefined;
}

function renderTerms(terms: readonly ReviewedTerm[]): Html {
  const shown = terms.toSorted((a, b) => Math.abs(b.evidence.z) - Math.abs(a.evidence.z)).slice(0, MAX_TERM_COUNT);
  const { header, rows } = tabulate(shown, [
    ['Term', ({ term }) => term],
    ['Effect', classifyTerm],
    ['Weight', ({ weight }) => formatSigned(weight, 2)],
    ['Neutrality', ({ neutrality }) => (neutrality === undefined ? undefined : formatSigned(neutrality, 2))],
    ['z', ({ evidence }) => evidence.z.toFixed(1)],
    [
      'MI, millibits',
      ({ evidence: { mutualInformation } }) =>
        mutualInformation === undefined ? undefined : (1000 * mutualInformation).toFixed(1),
    ],
    ['SO', ({ evidence }) => (evidence.labels ? undefined : evidence.orientation.toFixed(2))],
    ['Count', ({ evidence }) => (evidence.labels ? undefined : String(evidence.count))],
    ['Agreement', ({ evidence }) => evidence.agreement?.toFixed(2)],
    ['Neg.', ({ evidence }) => evidence.labels?.negative.toString()],
    ['Neutral', ({ evidence }) => evidence.labels?.neutral.toString()],
    ['Pos.', ({ evidence }) => evidence.labels?.positive.toString()],
    ['Seeds', describeSeeds],
    ['Example', ({ example }) => example],
  ]);
  const textColumns = ['Term', 'Effect', 'Seeds', 'Example'].map((name) => header.indexOf(name));
  const kinds = [...new Set(shown.map(classifyTerm))].sort();
  const legend = shown[0].evidence.labels
    ? 'The weight adds to the direction of a text, and the neutrality to the threshold that the direction must exceed. MI is the mutual information with the labels. The counts are of texts by label; for a term that inverts or follows a move, Pos. counts the labels that had the sign of the move.'
    : 'SO is the semantic orientation in bits. Agreement is the fraction of held-out sentences whose seeds were on the side of the word. Seeds shows how often each occurred with it.';
  return html`<section id="terms"><h2>Learned terms</h2>
<p class="quiet">${shown.length < terms.length && `These are the ${shown.length.toLocaleString('en')} terms with the largest |z|. `}${legend} To reject a term, delete its line from the lexicon file.</p>
<div class="controls"><label>Term <input type="search"></label><label>Effect <select><option value="">all</option>${kinds.map((kind) => html`<option>${kind}</option>`)}</select></label><output class="quiet"></output></div>
${renderTable({ header, rows, textColumns })}</section>`;
}

function renderEvaluation({ summary, confusion, errors }: NonNullable<LexiconReview['evaluation']>): Html {
  const rows = errors.map(({ text, actual, predicted, score }) => [text, actual, predicted, formatSigned(score, 2)]);
  return html`<section><h2>Evaluation</h2><p>${summary}</p>
${renderBlock('Confusion matrix', renderTable(confusionTable(confusion)))}
${rows.length > 0 && renderBlock('Worst errors', renderTable({ header: ['Text', 'Label', 'Scored', 'Score'], rows, textColumns: [0, 1, 2] }))}</section>`;
}

/** A self-contained HTML page on which to review a lexicon's learned terms with their evidence. */
export function lexiconReport({ title, summary, terms, evaluation }: LexiconReview): string {
  checkNoOptions('lexiconReport', arguments[1]);
  return renderPage(
    title,
    [],
    html`<p class="lead">${summary}</p>${terms.length > 0 && renderTerms(terms)}${evaluation && renderEvaluation(evaluation)}`,
  );
}
