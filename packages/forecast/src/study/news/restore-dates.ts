import { type Article, createZone, DAY, parseTimeOfDay, type Zone } from '@gold/series';
import type { NewsSource, Source } from '../study.ts';

/** Every zone's offset from UTC is a multiple of 15 minutes. */
const OFFSET_STEP = 15 * 60_000;

function listZones({ knownAt, timeZone }: NewsSource | Source): Zone[] {
  return [
    ...(knownAt === undefined ? [] : [parseTimeOfDay(knownAt).zone]),
    ...(timeZone === undefined ? [] : [createZone(timeZone)]),
  ];
}

function restoreDate(article: Article, zones: Zone[]): Article {
  const { stamp, offset, timed } = article;
  if (!timed || offset !== 0 || stamp % OFFSET_STEP !== 0 || stamp % DAY === 0) return article;
  const midnight = zones.map((zone) => zone.toStamp(stamp)).find((localStamp) => localStamp % DAY === 0);
  return midnight === undefined ? article : { ...article, stamp: midnight, offset: midnight - stamp, timed: false };
}

/**
 * The source with each UTC stamp that is exactly midnight in its own zone or the target's read as that local date.
 * A date that was padded to midnight in Shanghai and then converted to UTC reads 16:00 on the day before.
 */
export function restoreLocalDates(source: NewsSource, target: Source): NewsSource {
  const zones = [...listZones(source), ...listZones(target)];
  return { ...source, articles: source.articles.map((article) => restoreDate(article, zones)) };
}
