import type { Random } from '@gold/internal';
import { type Article, parseDate } from '@gold/series';

const RISES = ['rises', 'climbs', 'gains', 'rallies', 'jumps'];
const FALLS = ['falls', 'slips', 'drops', 'retreats', 'tumbles'];
const STEADY = ['holds steady', 'is little changed'];
const REASONS = ['as traders await the Fed', 'in thin trade', 'ahead of jobs data', 'after the inflation report'];
/** 18:00 UTC, which is after the fix and before the later close. */
const EVENING = 18 * 3_600_000;

/** Up to three invented headlines that report a day's move, some of them wrongly. They foretell nothing. */
export function simulateNews(random: Random, date: string, move: number, price: number): Article[] {
  const pickWord = (words: string[]): string => words[random.integer(words.length)];
  return Array.from({ length: random.integer(4) }, (_, i) => {
    const reported = move + 0.004 * random.normal();
    const verb = pickWord(Math.abs(reported) < 0.002 ? STEADY : reported > 0 ? RISES : FALLS);
    const title = `Gold ${verb} ${pickWord(REASONS)}, near $${Math.round(price)}`;
    return { stamp: parseDate(date) + EVENING + i * 600_000, offset: 0, timed: true, title, body: '', line: i + 1 };
  });
}
