import { type Article, asOf, pickScheduleOptions, publicationTimes, type Series, sliceSeries } from '@gold/series';
import type { Input, NewsSource, Study } from '../study.ts';
import { getInputSchedule, getTargetSchedule } from './timing.ts';

/** Rewrites each series, given how many of its rows were known at an instant. */
export function rewriteSeries(
  study: Study,
  instant: number,
  change: (series: Series, known: number, isFactor: boolean) => Series,
): Study {
  const apply = (source: Input, known: Float64Array, isFactor: boolean): Input => ({
    ...source,
    series: change(source.series, asOf(known, [instant])[0] + 1, isFactor),
  });
  const inputs = Object.entries(study.inputs ?? {}).map(([name, input]) => [
    name,
    apply(input, getInputSchedule(input).known, !input.role),
  ]);
  return {
    ...study,
    target: apply(study.target, getTargetSchedule(study.target).known, false),
    inputs: Object.fromEntries(inputs),
  };
}

/** Replaces each article not yet known at an instant by any number of others. */
export function rewriteNews(
  { news }: Study,
  instant: number,
  change: (article: Article) => Article[],
): NewsSource[] | undefined {
  return news?.map((source) => {
    const known = publicationTimes(source.articles, pickScheduleOptions(source));
    return {
      ...source,
      articles: source.articles.flatMap((article, i) => (known[i] <= instant ? [article] : change(article))),
    };
  });
}

/** The study as it stood at an instant (milliseconds since 1970 UTC): every row not yet known is gone. */
export function cutStudy(study: Study, instant: number): Study {
  return {
    ...rewriteSeries(study, instant, (series, known) => sliceSeries(series, 0, known)),
    news: rewriteNews(study, instant, () => []),
  };
}
