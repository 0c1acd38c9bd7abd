import type { Upcoming } from '@gold/forecast';

const MAX_LISTED_COUNT = 8;

function formatList(label: string, items: string[]): string[] {
  const rest = items.length > MAX_LISTED_COUNT ? `, and ${items.length - MAX_LISTED_COUNT} more` : '';
  return items.length > 0 ? [`${label}: ${items.slice(0, MAX_LISTED_COUNT).join(', ')}${rest}.`] : [];
}

/** A sentence for the closures and one for the events up to a forecast's furthest horizon, where there are any. */
export function formatUpcoming({ closures, events }: Upcoming): string[] {
  return [
    ...formatList('Closed before then', closures),
    ...formatList(
      'Events before then',
      events.map(({ name, instant }) => `${name} on ${instant.slice(0, 10)}`),
    ),
  ];
}
