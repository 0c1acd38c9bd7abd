import { type Study, simulateMarket } from '@gold/forecast';
import { loadNews } from '@gold/forecast/node';
import { readSeriesFile } from '@gold/series/node';
import { NEW_YORK_CLOSE, truncateSource } from '../papers/studies.ts';

const LONDON_FIX = '15:30 Europe/London';
const [FROM, TO] = ['2022-02-01', '2025-02-28'];

const TARGETS = {
  WGC: { file: 'gold/wgc_Prices_2024.xlsx', sheet: 'Daily', column: 'USD', knownAt: LONDON_FIX },
  LBMA: { file: 'gold/lbma_gold_pm.json', column: 'USD', knownAt: LONDON_FIX },
  SGE: { file: 'gold/sge_au9999.csv', knownAt: '15:30 Asia/Shanghai' },
};
const FACTORS = {
  USDX: { file: 'factors/dxy_yahoo_2026.csv', knownAt: NEW_YORK_CLOSE },
  CPI: { file: 'factors/CPIAUCSL.csv', delayDays: 47 },
  EIR: { file: 'factors/DFII10.csv', delayDays: 1 },
  M2: { file: 'factors/M2SL.csv', delayDays: 60 },
  EPU: { file: 'factors/USEPUINDXD.csv', delayDays: 2 },
  Petroleum: { file: 'factors/brent_eia.csv', knownAt: NEW_YORK_CLOSE },
  Copper: { file: 'factors/copper_hgf_yahoo.csv', knownAt: NEW_YORK_CLOSE },
  ACI: { file: 'factors/aci.csv', delayDays: 270 },
};
const NEWS_FILES = ['tradingview-2022-2025.csv', 'bullionvault-dates-repaired.csv', 'kitco-2024.csv'];

interface SourceEntry {
  file: string;
  sheet?: string;
  column?: string;
  knownAt?: string;
  delayDays?: number;
}

/** The paper's three markets on its dates, from `GOLD_DATA`, or else the simulated market. */
export async function loadMarkets(): Promise<Study[]> {
  const dataDirectory = process.env.GOLD_DATA;
  if (!dataDirectory) {
    const study = simulateMarket({ days: Number(process.env.DAYS ?? 780) });
    const { dollar, inflation } = study.inputs ?? {};
    return [{ ...study, name: 'Simulated', inputs: { USDX: dollar, CPI: inflation } }];
  }
  const loadSources = (entries: Record<string, SourceEntry>): Promise<[string, Study['target']][]> =>
    Promise.all(
      Object.entries(entries).map(async ([name, { file, sheet, column, ...timing }]) => [
        name,
        { series: await readSeriesFile(`${dataDirectory}/${file}`, { sheet, column }), ...timing },
      ]),
    );
  const inputs = Object.fromEntries(await loadSources(FACTORS));
  const news = await Promise.all(NEWS_FILES.map((file) => loadNews(`${dataDirectory}/news/${file}`)));
  return (await loadSources(TARGETS)).map(([name, target]) => ({
    name,
    target: truncateSource(target, TO),
    inputs,
    news,
    from: FROM,
    issuedAt: '17:30 America/New_York',
  }));
}
