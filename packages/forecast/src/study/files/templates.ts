import { checkChoice } from '@gold/internal';
import type { StudyFile } from '../schema.ts';

type InputEntry = NonNullable<StudyFile['inputs']>[string];

export const MARKETS = ['new-york', 'shanghai', 'india', 'london'] as const;
export type Market = (typeof MARKETS)[number];

function createEntry(name: string, source: string, knownAt: string, rest: Partial<InputEntry> = {}): InputEntry {
  return { file: `data/${name}.csv`, source, knownAt, ...rest };
}

// An input's time is a quarter of an hour or more after its close, since free quotes are delayed.
const lead = createEntry('gld', 'yahoo:GLD', '16:15 America/New_York', { role: 'lead' });
const LEAD_NOTE = 'The lead is the GLD fund and not the future GC=F, whose price jumps when its front month rolls.';
const commonInputs = {
  // Cboe updates its file hours after the close, so an evening's forecast has only the previous day's value.
  gvz: createEntry('gvz', 'cboe:GVZ', '23:59 America/New_York', { role: 'impliedVolatility' }),
  usdx: createEntry('usdx', 'yahoo:DX-Y.NYB', '17:15 America/New_York'),
  realRate: { file: 'data/real-rate.csv', source: 'fred:DFII10', delayDays: 1 },
};
const createRateEntry = (symbol: string): InputEntry =>
  createEntry(symbol.toLowerCase(), `yahoo:${symbol}=X`, '23:59 Europe/London', { role: 'exchangeRate' });

const TEMPLATES: Record<Market, Omit<StudyFile, 'formatVersion'>> = {
  'new-york': {
    name: 'COMEX gold, front month, in dollars an ounce',
    description:
      'The price is the daily settlement. It jumps a little when the front month rolls, and the forecast does not know those dates. The lead is the GLD fund, which closes later.',
    // Yahoo's daily close is the settlement, although trading continues until 17:00.
    target: createEntry('comex', 'yahoo:GC=F', '13:30 America/New_York'),
    calendar: 'new-york',
    inputs: { lead, ...commonInputs },
  },
  shanghai: {
    name: 'Shanghai Au99.99, in yuan a gram',
    description: LEAD_NOTE,
    target: createEntry('au9999', 'sge:Au99.99', '15:45 Asia/Shanghai'),
    calendar: 'shanghai',
    inputs: { lead, cny: createRateEntry('CNY'), ...commonInputs },
  },
  india: {
    name: 'The Gold BeES fund, in rupees a unit',
    description: `It starts in 2020, since two prices of December 2019 are 100 times too small at the source. ${LEAD_NOTE} For changes of the import duty, add a file of date,percent with the role "duty".`,
    target: createEntry('goldbees', 'yahoo:GOLDBEES.NS', '16:15 Asia/Kolkata'),
    calendar: 'india-nse',
    from: '2020-01-01',
    inputs: {
      lead,
      inr: createRateEntry('INR'),
      nifty: createEntry('nifty', 'yahoo:^NSEI', '16:15 Asia/Kolkata'),
      ...commonInputs,
    },
  },
  london: {
    name: 'London PM fix, in dollars an ounce',
    description: `The fix is import-only: gold fetch cannot download it, since it needs a licence. Save the LBMA's file as data/lbma_gold_pm.json, and keep it up to date. ${LEAD_NOTE}`,
    target: { file: 'data/lbma_gold_pm.json', knownAt: '15:30 Europe/London' },
    calendar: 'london',
    inputs: { lead, ...commonInputs },
  },
};

/** A complete study of a market, issued each evening in New York, whose files `gold fetch` can fill. */
export function studyTemplate(market: Market): StudyFile {
  checkChoice('studyTemplate', 'market', market, MARKETS);
  const news = [{ file: 'data/news.csv', source: 'google-news:gold price' }];
  return structuredClone({
    formatVersion: 1,
    name: '',
    issuedAt: '17:30 America/New_York',
    from: '2008-07-01',
    ...TEMPLATES[market],
    news,
  });
}
