import type { Lexicon } from '@gold/mi-lexicon';
import type { SavedClassifier } from '@gold/news-classifier';
import type { Article, CalendarDefinition, CalendarName, EventDefinition, ScheduleOptions, Series } from '@gold/series';
import type { PartialSettings } from './settings.ts';

export const ROLES = ['lead', 'exchangeRate', 'impliedVolatility', 'duty'] as const;

/**
 * What an input is to the target: the same asset in a market that closes later, the rate that converts that market's
 * price to the target's currency, the asset's implied volatility, or a stepwise tax in percent.
 */
export type Role = (typeof ROLES)[number];

/** A series, and when its rows become known. */
export interface Source extends ScheduleOptions {
  series: Series;
  /** Where it came from, for messages. */
  file?: string;
  /** Dates, as `YYYY-MM-DD`, whose rows are right although a check doubts them. */
  verifiedDates?: string[];
}

export interface Input extends Source {
  /** Without a role, an input is a factor. */
  role?: Role;
  /** Whether it truly predicts the target so well that the audit would otherwise take it for a leak. */
  predictive?: boolean;
}

/** Articles, and when those without a full time became known. */
export interface NewsSource extends ScheduleOptions {
  articles: Article[];
  file?: string;
  notes?: string[];
  /** Set for a saved model of version 1, whose features depend on how that version detected repeats. */
  mergeVersion?: 1;
}

/** A saved classifier, with the last date of its training texts if they had dates. */
export type DatedClassifier = SavedClassifier & { trainedThrough?: string };

/** A forecasting problem with its data loaded. Plain data. */
export interface Study extends PartialSettings {
  name: string;
  target: Source;
  inputs?: Record<string, Input>;
  news?: NewsSource[];
  /** The asset whose direction the news is scored for. Default: gold. */
  subject?: string;
  /** With `returns`, each refit's lexicon learns from the returns that had arrived, in place of growing from seeds. */
  lexiconLabels?: 'returns';
  /** Scores the news in its language, in place of a lexicon. */
  classifier?: DatedClassifier;
  /** Used as they are for the news in their languages, in place of one grown at each refit. */
  lexicons?: Lexicon[];
  /** When forecasts are issued, such as `17:30 America/New_York`. Default: as soon as each price is known. */
  issuedAt?: string;
  /** The target's market, or its closures. Default: inferred from the rows before each forecast. */
  calendar?: CalendarName | CalendarDefinition;
  /** Scheduled events besides the built-in US releases. */
  events?: EventDefinition[];
  /** The first date of the target to use. */
  from?: string;
  /** The dates to forecast in a backtest. */
  test?: { from?: string; to?: string };
  /** Marks every output as made from simulated data. */
  simulated?: boolean;
}
