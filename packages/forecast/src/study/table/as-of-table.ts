import type { RowDefect } from '@gold/series';
import type { Mask } from '../../diagnostics/diagnostic.ts';
import type { AssignedStory } from '../news/assign-news.ts';
import type { Role } from '../study.ts';
import type { Sessions } from './sessions.ts';

export interface AlignedInput {
  name: string;
  role?: Role;
  /** NaN where masked. */
  values: Float64Array;
  /** The same in hindsight, with NaN also for a spike that the next row reversed. Entry `t` is known from row `t + 1` on. */
  settledValues?: Float64Array;
  /** For an intraday lead, its price when the target's was set; NaN where it had no bar then. */
  valuesAtClose?: Float64Array;
  /** The log of the bar's high over its low; NaN where masked or not given. */
  ranges: Float64Array;
  /** The input's latest known row, or -1. A new row here is a new observation. */
  rows: Int32Array;
  masks: (Mask | undefined)[];
  /** The rows of the input's series that fail a check. For reporting only, since it covers later rows too. */
  defects?: RowDefect[];
}

/** One row for each forecast that could be issued, holding what was known at that moment. */
export interface AsOfTable {
  /** The stamp of the target's latest observation, as in its series. */
  stamps: Float64Array;
  prices: Float64Array;
  ranges: Float64Array;
  intraday: boolean;
  /** That observation's date, or date and time, for output. */
  dates: string[];
  /** The instant at which the forecast is issued, in milliseconds since 1970 UTC. */
  issuedAt: Float64Array;
  /** The same for output: for daily data, the local date. */
  issued: string[];
  /** While the target's market is shut, the weekdays that the lead has traded since the last row's price. */
  elapsedWeekdays: number;
  sessions: Sessions;
  /** 1 where the price is invented, which only a look-ahead protocol does. Such a price is never scored against. */
  filled: Uint8Array;
  inputs: AlignedInput[];
  /** In the order of their rows. */
  news: AssignedStory[];
}
