import { DAY } from '../time/calendar.ts';
import { getDay, getWeekday } from './days.ts';

/** The times of day at which bars are stamped, in milliseconds and in order, for each weekday from Monday. */
export interface SessionHours {
  timesByWeekday: number[][];
  /** How many bars of the sample are missing from these hours, or lie outside them. */
  errorCount: number;
}

/** The times that at least half of `dates` have, where each date is a list of its times. */
function findUsualTimes(dates: number[][]): { times: number[]; errorCount: number } {
  const counts = new Map<number, number>();
  for (const times of dates) for (const time of times) counts.set(time, (counts.get(time) ?? 0) + 1);
  const times = [...counts.keys()].filter((time) => 2 * (counts.get(time) as number) >= dates.length);
  const errorCount = counts.values().reduce((sum, count) => sum + Math.min(count, dates.length - count), 0);
  return { times: times.sort((a, b) => a - b), errorCount };
}

/** The usual hours of each weekday in `stamps`, which increase. A weekday that has not occurred gets the hours of all. */
export function inferSessionHours(stamps: Float64Array): SessionHours {
  // The first date may start late, and the last is unfinished.
  const dates = [...Map.groupBy(stamps, getDay)]
    .slice(1, -1)
    .map(([day, dayStamps]) => ({ weekday: getWeekday(day), times: dayStamps.map((stamp) => stamp - day * DAY) }));
  const findTimes = (selected: typeof dates): ReturnType<typeof findUsualTimes> =>
    findUsualTimes(selected.map(({ times }) => times));
  const results = Array.from({ length: 7 }, (_, weekday) => {
    const own = dates.filter((date) => date.weekday === weekday);
    return own.length > 0 ? findTimes(own) : { ...findTimes(dates.slice(-5)), errorCount: 0 };
  });
  return {
    timesByWeekday: results.map(({ times }) => times),
    errorCount: results.reduce((sum, { errorCount }) => sum + errorCount, 0),
  };
}
