// Rewrites src/calendar/holiday-tables.ts. Loading the holiday libraries takes far longer than a forecast may.
import { writeFileSync } from 'node:fs';
import { encodeDays } from '../src/calendar/days.ts';
import { computeHolidayTables, LAST_YEAR } from './holiday-rules.ts';

const entries = Object.entries(computeHolidayTables()).map(([name, days]) => `  ${name}: '${encodeDays(days)}',`);
writeFileSync(
  new URL('../src/calendar/holiday-tables.ts', import.meta.url),
  `// Written by \`pnpm -F @gold/series holidays\` from date-holidays and chinese-days, in the form of \`encodeDays\`.

export const LAST_TABLE_YEAR: number = ${LAST_YEAR};

export const HOLIDAY_TABLES = {
${entries.join('\n')}
};
`,
);
