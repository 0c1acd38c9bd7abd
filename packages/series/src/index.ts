export { type Article, publicationTimes } from './articles.ts';
export { asOf } from './as-of.ts';
export type { Calendar } from './calendar/calendar.ts';
export { type CalendarDefinition, createCalendar, WEEKDAY_NAMES } from './calendar/custom-calendar.ts';
export {
  createEventCalendar,
  type EventCalendar,
  type EventDefinition,
  type EventOptions,
  type ScheduledEvent,
} from './calendar/events.ts';
export { type InferCalendarOptions, inferCalendar, inferCalendars } from './calendar/infer-calendars.ts';
export { CALENDAR_NAMES, type CalendarName, getCalendar } from './calendar/markets.ts';
export { findDateDefects } from './checks/date-defects.ts';
export { type Defect, findDefects } from './checks/find-defects.ts';
export { findRowDefects, summarizeDefects } from './checks/find-row-defects.ts';
export type { RowDefect } from './checks/row-defect.ts';
export type { RowCheckOptions } from './checks/scan.ts';
export { dailySeries } from './daily-series.ts';
export { fillLagrange } from './fill-lagrange.ts';
export type { DateOrder } from './read/parse-stamp.ts';
export { type ForecastRecord, type ReadForecastsOptions, readForecasts } from './read/read-forecasts.ts';
export { type News, pickNewsOptions, type ReadNewsOptions, readLabelledNews, readNews } from './read/read-news.ts';
export { type Order, readOrders } from './read/read-orders.ts';
export { pickSeriesOptions, readSeries } from './read/read-series.ts';
export { readTable } from './read/read-table.ts';
export type { ReadSeriesOptions } from './read/series-options.ts';
export { standardDate } from './read/standard-date.ts';
export type { Table } from './read/table.ts';
export {
  createSeries,
  filterSeries,
  type Series,
  type SeriesRow,
  sliceSeries,
} from './series.ts';
export { parseSource } from './sources/source-name.ts';
export { DAY, formatDate, formatTime, parseDate, startOfDay } from './time/calendar.ts';
export { formatRow } from './time/format-row.ts';
export { pickScheduleOptions, type Schedule, type ScheduleOptions, schedule } from './time/schedule.ts';
export { parseTimeOfDay, type TimeOfDay } from './time/time-of-day.ts';
export { ANYWHERE_ON_EARTH, createZone, type Zone } from './time/zone.ts';
export { toCsv } from './write-csv.ts';
