import { createRandom } from '@gold/internal';
import type { Study } from '../../study/study.ts';
import { rewriteNews, rewriteSeries } from '../../study/table/cut-study.ts';

/** The study with another future: every value and article not yet known is changed, and some factors change sign. */
export function alterStudy(study: Study, instant: number, seed: number): Study {
  const random = createRandom(seed, instant);
  // The old words stay beside the new, so that a lexicon grown from the future would learn something else of them.
  const news = rewriteNews(study, instant, (article) => {
    const move = random.uniform() < 0.8 ? 'Gold falls 金价下跌' : 'Gold rises 金价上涨';
    return [{ ...article, title: `${move} ${random.integer(1e9)} ${article.title}`, body: '' }];
  });
  return rewriteSeries({ ...study, news }, instant, (series, knownCount, isFactor) => {
    const alterValue = (value: number): number =>
      isFactor ? (value + 1) * 2 * random.normal() : value * Math.exp(0.2 * random.normal());
    const alterFuture = (values: Float64Array): Float64Array =>
      values.map((value, row) => (row < knownCount ? value : alterValue(value)));
    return { ...series, values: alterFuture(series.values), ranges: alterFuture(series.ranges).map(Math.abs) };
  });
}
