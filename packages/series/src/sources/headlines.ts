import { XMLParser, XMLValidator } from 'fast-xml-parser';
import { parseStamp } from '../read/parse-stamp.ts';
import { DAY, formatDate, formatTime } from '../time/calendar.ts';
import { createZone } from '../time/zone.ts';
import { type RequestOptions, requestText, SourceError } from './request.ts';
import type { RowUpdate } from './update-bars.ts';

/** The last week's headlines for a query, as `[published, title]`. */
async function fetchHeadlines(query: string, options: RequestOptions): Promise<string[][]> {
  const search = new URLSearchParams({ q: `${query} when:7d`, hl: 'en-US', gl: 'US', ceid: 'US:en' });
  const text = await requestText(`https://news.google.com/rss/search?${search}`, options);
  const parser = new XMLParser({ parseTagValue: false, htmlEntities: true, isArray: (name) => name === 'item' });
  const channel = XMLValidator.validate(text) === true ? parser.parse(text).rss?.channel : undefined;
  if (channel === undefined) throw new SourceError(`the reply is not a news feed: ${text.slice(0, 80)}`);
  return (channel.item ?? []).flatMap(({ title, pubDate }: Record<string, unknown>) => {
    const time = parseStamp(String(pubDate), 'dmy');
    if (typeof title !== 'string' || !time || Number.isNaN(time.stamp + time.offset)) return [];
    // Titles end in " - Publisher".
    return [[formatTime(time.stamp - time.offset, 0), title.replace(/^(.*) - .*$/s, '$1').trim()]];
  });
}

/**
 * Adds Google News's current headlines to `storedRows`. After a few days Google restamps an item to midnight Pacific
 * time, which is before its publication. Such a row keeps only its date, and is dropped if its exact time is known.
 */
export async function updateHeadlines(
  query: string,
  storedRows: string[][],
  options: RequestOptions,
): Promise<RowUpdate> {
  const pacific = createZone('America/Los_Angeles');
  const getPacificStamp = (published: string): number => pacific.toStamp(Date.parse(published));
  const isTimed = (published: string): boolean => /T\d\d:\d\d:\d\dZ$/.test(published);
  // In a CSV file, a headline such as "=GOLD" gains a leading quote, and must still have the same key.
  const getKey = ([published, title = '']: string[]): string => `${published} ${title.replace(/^'/, '')}`;

  function normalizeRows(rows: string[][]): string[][] {
    const restamped = rows.map(([published, ...cells]) => {
      const isMidnight = isTimed(published) && getPacificStamp(published) % DAY === 0;
      return [isMidnight ? published.slice(0, 10) : published, ...cells];
    });
    const supersededKeys = new Set(
      restamped
        .filter(([published]) => isTimed(published))
        .flatMap(([published, title]) =>
          [published.slice(0, 10), formatDate(getPacificStamp(published))].map((date) => getKey([date, title])),
        ),
    );
    return [...Map.groupBy(restamped, getKey)].flatMap(([key, [row]]) => (supersededKeys.has(key) ? [] : [row]));
  }

  const rows = normalizeRows([...storedRows, ...(await fetchHeadlines(query, options))]);
  const keys = new Set(rows.map(getKey));
  return {
    rows: rows.sort(([a], [b]) => Number(a > b) - Number(a < b)),
    added: Math.max(0, rows.length - normalizeRows(storedRows).length),
    revised: storedRows.filter((row) => !keys.has(getKey(row))).length,
    notes: [],
  };
}
