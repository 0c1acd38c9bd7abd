const ENGLISH = ['jan', 'feb', 'mar', 'apr', 'may', 'jun', 'jul', 'aug', 'sep', 'oct', 'nov', 'dec'];

/** A later group is searched only for a word that no earlier one has, since abbreviations collide between languages. */
const LANGUAGE_GROUPS = [
  ['en', 'de', 'fr', 'es', 'it', 'pt', 'nl'],
  ['id', 'ms', 'tr', 'pl', 'cs', 'sk', 'sl', 'ro', 'hu', 'sv', 'da', 'nb', 'fi', 'ru', 'uk', 'bg', 'el', 'ar', 'he'],
];
/** Abbreviations in common use that are not the start of a month's name. */
const ABBREVIATIONS: Record<string, number> = { mrz: 3, mrt: 3, agt: 8, ags: 8, nop: 11 };

type MonthName = [name: string, month: number];

const namesByGroup = new Map<string[], MonthName[]>();

/** A language's names of the months, alone and as inflected after a day. */
function listMonthNames(language: string): MonthName[] {
  return ([undefined, 'numeric'] as const).flatMap((day) => {
    const format = new Intl.DateTimeFormat(language, {
      day,
      month: 'long',
      year: 'numeric',
      timeZone: 'UTC',
      calendar: 'gregory',
    });
    return ENGLISH.map((_, month): MonthName => {
      const name = format.formatToParts(Date.UTC(2000, month)).find(({ type }) => type === 'month')?.value ?? '';
      return [name.toLowerCase(), month + 1];
    });
  });
}

/** The number of a month from its lower-case name or the start of it; NaN if the word names none, or several. */
export function parseMonthName(word: string): number {
  if (ENGLISH.includes(word)) return ENGLISH.indexOf(word) + 1;
  if (Object.hasOwn(ABBREVIATIONS, word)) return ABBREVIATIONS[word];
  for (const languages of LANGUAGE_GROUPS) {
    const names = namesByGroup.getOrInsertComputed(languages, () => languages.flatMap(listMonthNames));
    const matches = names.filter(([name]) => name.startsWith(word));
    const exact = matches.filter(([name]) => name === word);
    const months = new Set((exact.length > 0 ? exact : matches).map(([, month]) => month));
    if (months.size > 0) return months.size === 1 ? [...months][0] : Number.NaN;
  }
  return Number.NaN;
}
