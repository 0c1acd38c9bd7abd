const DAY = 86_400;

/** The tick intervals of daily data, in seconds. uPlot takes 30 days for a month and 365 for a year. */
export const DAILY_INCREMENTS: number[] = [1, 2, 3, 5, 7, 10, 15, 30, 60, 90, 120, 180]
  .concat([1, 2, 5, 10, 25, 50, 100].map((years) => 365 * years))
  .map((days) => days * DAY);

/** Times are drawn in UTC, or as written if they have no offset, whatever the zone of the reader. */
export function parseSeconds(date: string): number {
  return Date.parse(date.length === 10 || /(Z|[+-]\d\d:\d\d)$/.test(date) ? date : `${date}Z`) / 1000;
}
