// The weekday closures of each market, from the holiday libraries.
import chineseDays from 'chinese-days/dist/chinese-days.json' with { type: 'json' };
import Holidays, { type HolidaysTypes } from 'date-holidays';
import { AMENDMENTS } from '../src/calendar/amendments.ts';
import { getWeekday } from '../src/calendar/days.ts';
import { DAY, formatDate, parseDate } from '../src/time/calendar.ts';

/** The first London PM fix was in 1968. */
const FIRST_YEAR = 1968;
export const LAST_YEAR: number = 2060;

interface Holiday {
  year: number;
  day: number;
  rule: string;
}

const toDay = (date: string): number => parseDate(date.slice(0, 10)) / DAY;
const toDays = (holidays: Holiday[]): number[] => holidays.map(({ day }) => day);
const listRange = (first: number, length: number): number[] => Array.from({ length }, (_, i) => first + i);
const YEARS = listRange(FIRST_YEAR, LAST_YEAR - FIRST_YEAR + 1);

function listHolidays(country: HolidaysTypes.Country, years: number[] = YEARS): Holiday[] {
  const holidays = new Holidays(country, { types: ['public'] });
  return years.flatMap((year) =>
    holidays.getHolidays(year).map(({ date, rule }) => ({ year, day: toDay(date), rule })),
  );
}

function findLastWeekday(date: string): number {
  const day = toDay(date);
  return day - Math.max(0, getWeekday(day) - 4);
}

function listLondonClosures(holidays: Holiday[]): number[] {
  for (const { day, rule } of holidays) {
    const date = formatDate(day * DAY);
    if (/^\d{4}-/.test(rule) && !AMENDMENTS.london.some(([amended]) => amended === date))
      throw new Error(`${date} is a one-off holiday; add it to AMENDMENTS.london with the date of its announcement`);
  }
  // The library applies today's rules to every year.
  const established = holidays.filter(
    ({ year, rule }) => !(year < 1974 && rule.includes('01-01')) && !(year < 1978 && rule.includes('May')),
  );
  // The last business days before Christmas and New Year have only a morning fix.
  return [...toDays(established), ...YEARS.flatMap((year) => [`${year}-12-24`, `${year}-12-31`].map(findLastWeekday))];
}

/** The US exchanges open on Columbus Day, on Veterans Day, and on a 31 December that replaces New Year's Day. */
function isExchangeHoliday({ year, day, rule }: Holiday): boolean {
  if (rule.includes('monday in January')) return year >= 1998;
  if (rule.startsWith('06-19')) return year >= 2022;
  return !/October|^11-11/.test(rule) && !formatDate(day * DAY).endsWith('12-31');
}

/** The statutory days, with a week for the Spring Festival and for National Day. The exchange opened in 2002. */
function estimateShanghaiClosures(): number[] {
  return listHolidays(
    { country: 'CN' },
    YEARS.filter((year) => year >= 2002),
  ).flatMap(({ year, day, rule }) => {
    if (rule === 'chinese 01-0-00' || rule === '10-01') return listRange(day, 7);
    // Qingming, the Dragon Boat Festival and Mid-Autumn became holidays in 2008.
    return /^0[15]-01$/.test(rule) || (year >= 2008 && rule.startsWith('chinese')) ? [day] : [];
  });
}

/** Each table's closures on weekdays, as increasing days since 1970. */
export function computeHolidayTables(): Record<string, number[]> {
  const england = listHolidays({ country: 'GB', state: 'ENG' });
  const goodFridays = toDays(england.filter(({ rule }) => rule === 'easter -2'));
  const exchange = listHolidays({ country: 'US' }).filter(isExchangeHoliday);
  const mumbai = listHolidays({ country: 'IN', state: 'MH' });
  const tables = {
    spot: [...goodFridays, ...toDays(exchange.filter(({ rule }) => /^(01-01|12-25)/.test(rule)))],
    london: listLondonClosures(england),
    newYork: [...goodFridays, ...toDays(exchange)],
    shanghai: estimateShanghaiClosures(),
    shanghaiAnnounced: Object.keys(chineseDays.holidays).map(toDay),
    // MCX holds an evening session on the other holidays.
    india: toDays(mumbai.filter(({ rule }) => !/^(04-14|05-01)/.test(rule))),
    indiaNse: toDays(mumbai),
  };
  const normalize = (days: number[]): number[] =>
    [...new Set(days)].filter((day) => getWeekday(day) < 5).sort((a, b) => a - b);
  return Object.fromEntries(Object.entries(tables).map(([name, days]) => [name, normalize(days)]));
}
