import {
  CALENDAR_NAMES,
  createZone,
  parseDate,
  parseSource,
  parseTimeOfDay,
  standardDate,
  WEEKDAY_NAMES,
} from '@gold/series';
import * as z from 'zod';
import { settingsSchema } from './settings.ts';
import { ROLES } from './study.ts';
import { parsedBy } from './validate.ts';

const date = z.string().overwrite(standardDate).pipe(parsedBy(parseDate)).describe('A date, YYYY-MM-DD.');
const timeOfDay = parsedBy(parseTimeOfDay).describe('A time and a zone, such as "15:30 Europe/London".');

const source = z.strictObject({
  file: z.string().min(1).describe('A path, relative to the study file.'),
  source: parsedBy(parseSource).optional().describe('Where `gold fetch` gets it, such as "yahoo:GC=F".'),
  sheet: z.string().optional(),
  symbol: z.string().optional().describe('The instrument to take from a table that has several.'),
  column: z.union([z.string(), z.int().min(1)], { error: 'must be a name, or a number from 1' }).optional(),
  dateColumn: z.string().optional(),
  dateOrder: z.enum(['dmy', 'mdy', 'ymd']).optional(),
  decimal: z.enum(['.', ',']).optional(),
  shiftDays: z.int().min(-366).max(366).optional().describe('Days to add to every date.'),
  verifiedDates: z.array(date).optional().describe('Dates whose rows are right although a check doubts them.'),
  knownAt: timeOfDay.optional(),
  delayDays: z.int().min(0).max(3660).optional().describe("Days from a row's date to its publication."),
  timeZone: parsedBy(createZone).optional().describe('The zone of times written without an offset.'),
});

const input = source.extend({
  role: z.enum(ROLES).optional(),
  predictive: z.boolean().optional().describe('True if it predicts so well that the audit would take it for a leak.'),
});

const news = source
  .pick({
    file: true,
    source: true,
    sheet: true,
    dateColumn: true,
    dateOrder: true,
    knownAt: true,
    delayDays: true,
    timeZone: true,
  })
  .extend({
    textColumn: z.string().optional(),
  });

const calendarName = z.enum(CALENDAR_NAMES);
const calendar = z.union(
  [
    calendarName,
    z.strictObject({
      base: calendarName.optional().describe('The market whose holidays apply besides these closures.'),
      weekdays: z.array(z.enum(WEEKDAY_NAMES)).min(1).optional(),
      closures: z.array(z.union([date, z.strictObject({ date, announced: date.optional() })])).optional(),
      knownUntil: date.optional(),
    }),
  ],
  {
    error: `must be one of ${CALENDAR_NAMES.join(', ')}, or an object with base, weekdays, closures (dates) and knownUntil`,
  },
);
const event = z.strictObject({ name: z.string().min(1), date, time: timeOfDay, announced: date.optional() });

export const studySchema = z.strictObject({
  $schema: z.string().optional(),
  formatVersion: z.literal(1, { error: 'must be 1, the only format that this release reads' }),
  name: z.string().optional(),
  description: z.string().optional(),
  simulated: z.boolean().optional().describe('Marks every output as made from simulated data.'),
  target: source,
  issuedAt: timeOfDay.optional(),
  calendar: calendar.optional().describe("The target's market, or its closures. Default: inferred from past rows."),
  events: z.array(event).optional().describe('Scheduled events besides the built-in US releases.'),
  from: date.optional(),
  test: z.strictObject({ from: date.optional(), to: date.optional() }).optional(),
  inputs: z.record(z.string(), input).optional(),
  news: z.array(news).optional(),
  subject: z.string().min(1).optional().describe('The asset whose direction the news is scored for. Default: gold.'),
  lexiconLabels: z
    .literal('returns')
    .optional()
    .describe('Makes the lexicon learn from the returns that followed earlier news.'),
  classifier: z.string().min(1).optional().describe('A file from `gold sentiment --train --save`, to score the news.'),
  ...settingsSchema.shape,
});

export type SourceEntry = z.output<typeof source>;
export type NewsEntry = z.output<typeof news>;
/** The contents of a study file. */
export type StudyFile = z.input<typeof studySchema>;

/** The same once it is checked, with its defaults filled in. */
export type ParsedStudy = z.output<typeof studySchema>;

/** The JSON Schema of study files, also shipped as `@gold/forecast/study.schema.json`. */
export function studyJsonSchema(): object {
  return z.toJSONSchema(studySchema, { io: 'input' });
}
