import { InputError, withErrorContext } from '@gold/internal';
import { type BuildOptions, buildLexicon, type Lexicon } from '@gold/mi-lexicon';
import { formatDate, parseDate } from '@gold/series';
import { type ExampleEvaluation, evaluateExamples, scoreExample } from './evaluate-examples.ts';
import type { Example } from './read-examples.ts';

/** One text in this many is held out. */
const HOLDOUT_PERIOD = 5;

interface Split {
  training: Example[];
  test: Example[];
  description: string;
}

function splitByDate(examples: Example[], firstStamp: number): Split {
  const { test = [], training = [] } = Object.groupBy(examples, ({ stamp }) =>
    stamp >= firstStamp ? 'test' : 'training',
  );
  return { training, test, description: `the ${test.length} held-out texts from ${formatDate(firstStamp)} on` };
}

/** Holds out the latest fifth, or every fifth text if the dates cannot divide them. */
function splitDefault(examples: Example[]): Split {
  const stamps = Float64Array.from(examples, ({ stamp }) => stamp).sort();
  const firstStamp = stamps[Math.floor(stamps.length * (1 - 1 / HOLDOUT_PERIOD))];
  if (!stamps.includes(Number.NaN) && firstStamp > stamps[0]) return splitByDate(examples, firstStamp);
  const { test = [], training = [] } = Object.groupBy(examples, (_, i) =>
    i % HOLDOUT_PERIOD === 0 ? 'test' : 'training',
  );
  return { training, test, description: `${test.length} held-out texts (every fifth)` };
}

/** A text whose entities have different labels has no label of its own, so it is only evaluated. */
export function hasOneLabel({ labels }: Example): boolean {
  return labels.every((label) => label === labels[0]);
}

function fitLexicon(examples: Example[], options: BuildOptions): Lexicon {
  const usable = examples.filter(hasOneLabel);
  return buildLexicon(
    usable.map(({ text }) => text),
    { ...options, labels: usable.map(({ labels }) => labels[0]) },
  );
}

/**
 * Learns a lexicon from labelled texts, and evaluates it on held-out ones. Texts from `testFrom` on stay held out.
 * Without `testFrom`, the lexicon is learned again from all texts after the evaluation.
 */
export async function learnLexicon(
  examples: Example[],
  options: BuildOptions,
  testFrom: string | undefined,
): Promise<{ lexicon: Lexicon; evaluation: ExampleEvaluation; texts: string[] }> {
  const firstStamp =
    testFrom === undefined ? undefined : await withErrorContext('--test-from', () => parseDate(testFrom));
  const { training, test, description } =
    firstStamp === undefined ? splitDefault(examples) : splitByDate(examples, firstStamp);
  if (test.length === 0) throw new InputError(`--test-from: no text is dated ${testFrom} or later`);
  if (training.length === 0 && testFrom) throw new InputError(`--test-from: no text is dated before ${testFrom}`);
  const tested = fitLexicon(training, options);
  const results = test.flatMap((example) => scoreExample(example, tested));
  return {
    lexicon: testFrom ? tested : fitLexicon(examples, options),
    evaluation: evaluateExamples(test, results, description, options.neutralBand),
    texts: (testFrom ? training : examples).filter(hasOneLabel).map(({ text }) => text),
  };
}
