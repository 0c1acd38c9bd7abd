import { InputError, runningMean } from '@gold/internal';
import type { Lexicon } from '@gold/mi-lexicon';
import { getTargetSeries, selectRows } from '../../pipeline/base-table.ts';
import { addColumns, type Column } from '../../pipeline/feature-table.ts';
import type { Stage, StageContext } from '../../pipeline/stage.ts';
import type { RowRange } from '../../study/row-range.ts';
import type { Settings } from '../../study/settings.ts';
import { denoiseSignal } from '../decomposers.ts';
import { selectColumns } from '../select-columns.ts';
import { countStoriesBefore, scoreStories } from './score-stories.ts';

/** BI has no slow swings to separate, so a short window does, and it is denoised anew at every refit. */
const DENOISE_WINDOW = 64;
/** The volume of news is compared with about the last 60 rows that had any. */
const VOLUME_RATE = 1 / 60;

export interface NewsState {
  /** The study's own, or those built from the stories that were known at the refit. */
  lexicons?: Lexicon[];
}

/** How much news each row has: 0 for none, which sets it apart from neutral news, and else 1 to 2, 1.5 being usual. */
function computeVolume({ source: { news, prices }, memoize }: StageContext): Float64Array {
  return memoize(['news volume', news], () => {
    const counts = new Float64Array(prices.length);
    for (const { row } of news) if (row < counts.length) counts[row]++;
    const updateMean = runningMean(VOLUME_RATE);
    return counts.map((count) => (count === 0 ? 0 : count / (count + updateMean(count)) + 1));
  });
}

/** The sentiment index BI of each row of the source; zero outside `rows`. */
function computeIndex(rows: RowRange, lexicons: Lexicon[] | undefined, context: StageContext): Promise<Float64Array> {
  return context.memoize(['sentiment index', context.source.news, lexicons, rows.start, rows.end], async () => {
    const { sentimentIndex } = await import('@gold/mi-lexicon');
    const index = new Float64Array(context.source.prices.length);
    for (const [row, stories] of Map.groupBy(await scoreStories(rows, lexicons, context), (story) => story.row))
      index[row] = sentimentIndex(stories.map(({ score }) => score));
    return index;
  });
}

/** The lexicons of a refit: the study's own, or those built from the stories and returns that were known by then. */
async function fitLexicons(context: StageContext): Promise<Lexicon[]> {
  const { study, source, refit, settings, memoize, runJob } = context;
  const { lexicons, subject, lexiconLabels } = study;
  if (lexicons) return lexicons;
  const { state } = await memoize(
    ['lexicon', source.news, refit, lexiconLabels && source.prices, settings.transform],
    () => {
      const stories = source.news.slice(0, countStoriesBefore(source.news, refit + 1));
      const texts = stories.map(({ text }) => text);
      if (!lexiconLabels) return runJob({ kind: 'lexicon', texts, subject });
      const { returns } = getTargetSeries(context);
      const labels = Float64Array.from(stories, ({ row }) => (row < refit ? returns[row + 1] : Number.NaN));
      return runJob({ kind: 'lexicon', texts, subject, labels });
    },
  );
  return state as Lexicon[];
}

/** Refuses a classifier that was trained on texts from after the forecast in `row`. */
export function checkClassifier(
  { study, protocol, source }: Pick<StageContext, 'study' | 'protocol' | 'source'>,
  row: number,
): void {
  const trainedThrough = study.classifier?.trainedThrough;
  const issued = source.issued[row].slice(0, 10);
  if (protocol.lookAhead || trainedThrough === undefined || trainedThrough < issued) return;
  throw new InputError(
    `classifier: it was trained on texts up to ${trainedThrough}, which a forecast issued on ${issued} could not know; ` +
      'train it on earlier texts (--test-from)',
  );
}

/** The sentiment index BI, raw and denoised, and the volume of news. Its check uses the built-in lexicon, unless one is learned from returns. */
export function createNewsStage(settings: { denoise: Settings['denoise'] }): Stage<NewsState> {
  return {
    name: 'news',
    settings,
    async check(training, returns, context) {
      // A lexicon has a calibration only if it predicted held-out returns, which is a check of its own.
      const isLearning = context.study.lexiconLabels && !context.study.lexicons;
      if (isLearning && (await fitLexicons(context)).some(({ calibration }) => calibration)) return true;
      const rows = { start: context.firstRow, end: context.firstRow + training.rows };
      const columns = [await computeIndex(rows, context.study.lexicons, context), computeVolume(context)];
      const candidates = columns.map((values) => selectRows(values, training, context));
      return selectColumns(candidates, training, returns, context).includes(true);
    },
    fit: async (_training, _returns, context) => ({ lexicons: await fitLexicons(context) }),
    async transform(table, { lexicons }, context) {
      const required = { start: context.firstRow + context.from, end: context.firstRow + table.rows };
      const index = await computeIndex({ ...required, start: required.start - DENOISE_WINDOW }, lexicons, context);
      const columns: [string, Float64Array][] = [
        ['sentiment', index],
        ['news volume', computeVolume(context)],
      ];
      // The raw index stays beside it: a shift of mood that lasts a day looks like noise, and is what moves a price.
      if (settings.denoise.enabled) {
        const options = { ...settings.denoise, window: DENOISE_WINDOW };
        columns.push(['denoised sentiment', await denoiseSignal(index, required, options, context)]);
      }
      return addColumns(
        table,
        columns.map(([name, values]): Column => [name, selectRows(values, table, context)]),
      );
    },
  };
}
