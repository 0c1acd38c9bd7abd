import type { NewsDigest } from '@gold/forecast';
import { MAX_POINTS, renderChart } from '../chart.ts';
import { formatSigned } from '../format.ts';
import { type Html, html } from '../html.ts';
import { renderBlock, renderColumns, type Section } from '../layout.ts';

const getDirectionClass = (score: number): string => (score > 0 ? 'up' : 'down');

/** The commonest words lie in the middle, and a word's area follows its count. */
function renderWordCloud(words: NewsDigest['words']): Html {
  const centred = [...words.filter((_, i) => i % 2 === 1).reverse(), ...words.filter((_, i) => i % 2 === 0)];
  return html`<p class="cloud">${centred.map(({ word, count, score }) => {
    const size = 0.75 + 1.9 * Math.sqrt(count / words[0].count);
    return html`<span class="${getDirectionClass(score)}" style="font-size:${size.toFixed(2)}em" title="${count} times, ${formatSigned(score, 2)} each">${word}</span> `;
  })}</p>`;
}

function renderExtremeDays(title: string, extremes: NewsDigest['extremes']): Html | undefined {
  if (extremes.length === 0) return undefined;
  return renderBlock(
    title,
    extremes.map(
      ({ issued, bi, articles, headlines }) =>
        html`<p class="day"><strong>${issued}</strong> <span class="quiet">BI ${formatSigned(bi, 2)} from ${articles} ${articles === 1 ? 'article' : 'articles'}</span></p>
<ul class="headlines">${headlines.map(({ text, score }) => html`<li><span class="${getDirectionClass(score)}">${formatSigned(score, 1)}</span> <bdi>${text}</bdi></li>`)}</ul>`,
    ),
  );
}

export function renderNewsSection({ issued, articles, bi, words, extremes }: NewsDigest): Section {
  const points = -MAX_POINTS / 2;
  const body = articles.some((count) => count > 0)
    ? html`${renderBlock(
        'The sentiment index BI',
        renderChart({
          title: 'The sentiment index BI',
          x: issued.slice(points),
          lines: [
            {
              label: 'BI',
              values: bi.map((value, i) => (articles[i] > 0 ? value : Number.NaN)).slice(points),
              style: 'bars',
            },
          ],
          height: 200,
          digits: 3,
          recent: 90,
        }),
        'The log ratio of positive to negative articles among those new to each forecast. Above zero, the news says that the price is going up.',
      )}
${words.length > 0 && renderBlock('The words of the headlines', renderWordCloud(words), html`The commonest polar words of the built-in lexicon. On the whole they said <span class="up">up</span> or <span class="down">down</span>.`)}
${renderColumns(
  renderExtremeDays(
    'Headlines of the highest BI',
    extremes.filter((day) => day.bi > 0),
  ),
  renderExtremeDays(
    'Headlines of the lowest BI',
    extremes.filter((day) => day.bi < 0),
  ),
)}`
    : html`<p>No article falls in the test period.</p>`;
  return { id: 'news', title: 'News', body };
}
