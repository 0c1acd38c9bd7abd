import { type Backtest, type BacktestOptions, backtest, MODEL_NAMES, type Study } from '@gold/forecast';
import { createPool, loadStudy } from '@gold/forecast/node';
import { DAY } from '@gold/series';
import { type Figures, getDataPath, getStudyPath } from '../figure.ts';
import { type Row, table } from '../markdown.ts';

const ALONE = 'London file alone';
const STUDIES = ['london', 'shanghai', 'india', 'spot', ALONE];
const SEASONAL_MODELS = ['seasonal-naive', 'series-network'];
const YEARS = { from: '2018-01-01', to: '2025-12-31' };

const percent = (share: number): string => `${(100 * share).toFixed(1)}%`;
const fixed = (value: number | null | undefined, digits: number = 3): string => value?.toFixed(digits) ?? '';
const formatPValue = (p: number | null): string => (p !== null && p < 0.001 ? '< 0.001' : fixed(p));
const open = (name: string): Promise<Study> =>
  loadStudy(name === ALONE ? getDataPath('gold/lbma_gold_pm.json') : getStudyPath(name));

async function run(study: Study, options: BacktestOptions): Promise<Backtest> {
  const executor = await createPool();
  return backtest(study, { executor, details: false, ...options }).finally(() => executor.close());
}

async function tabulateStudies(
  header: string[],
  options: BacktestOptions,
  cells: (result: Backtest) => Row[],
): Promise<string> {
  const rows: Row[] = [];
  for (const name of STUDIES)
    rows.push(...cells(await run(await open(name), { ...YEARS, ...options })).map((row) => [name, ...row]));
  return table(['Study', ...header], rows);
}

function describeLosses({ scores, verdicts: [{ rival, pValue }] }: Backtest): Row[] {
  const [{ pinball, versusNaive, versusGarch }] = scores;
  const best = scores.find(({ model }) => model === rival)?.pinball ?? Number.NaN;
  const versusBest = `${fixed(pinball / best)} (\`${rival}\`)`;
  return [[`${fixed(pinball, 4)}%`, fixed(versusNaive), fixed(versusGarch), versusBest, formatPValue(pValue)]];
}

function describeCoverage({ scores: [{ intervals, valueAtRisk }] }: Backtest): Row[] {
  const { coverage, calmest, wildest } = intervals[0];
  const breaches = valueAtRisk.map(({ rate, kupiec }) => `${percent(rate)} (${fixed(kupiec, 2)})`);
  return [[...[coverage, calmest, wildest].map(percent), ...breaches]];
}

const OPTIONAL_STAGES = ['denoising', 'factors', 'network'];

function describeUsage({ stages }: Backtest, stageName: string): string {
  const stage = stages.find(({ name }) => name === stageName);
  return stage ? `${stage.usedCount} of ${stage.fitCount}` : '';
}

function describeStages(result: Backtest): Row[] {
  const [checked, forced] = result.scores;
  return [[...OPTIONAL_STAGES.map((name) => describeUsage(result, name)), fixed(forced.pinball / checked.pinball)]];
}

function describeConditions({ scores: [{ intervals }], forecasts }: Backtest): Row[] {
  const describe = (coverage: number, count: number): string => `${percent(coverage)} of ${count}`;
  const gaps = forecasts.filter(({ date, lastDate }) => Date.parse(date) - Date.parse(lastDate) >= 4 * DAY);
  const insideCount = gaps.filter(({ actual, quantiles }) => quantiles[0] <= actual && actual <= quantiles[4]).length;
  const events = ['fomc', 'payrolls', 'cpi'].map((event) => intervals[0].conditions.find(({ name }) => name === event));
  return [
    [
      percent(intervals[0].coverage),
      describe(insideCount / gaps.length, gaps.length),
      ...events.map((event) => (event ? describe(event.coverage, event.forecasts) : '')),
    ],
  ];
}

function describeHorizons({ scores, verdicts }: Backtest): Row[] {
  return verdicts.map(({ horizon, pValue }, i) => {
    const { versusGarch, intervals } = scores[2 * i];
    const [{ coverage, band }] = intervals;
    return [horizon, fixed(versusGarch), formatPValue(pValue), percent(coverage), band.map(percent).join(' to ')];
  });
}

export const figures: Figures = {
  'next-day': () =>
    tabulateStudies(['Loss', 'vs `naive`', 'vs `garch`', 'vs the best baseline', 'p'], {}, describeLosses),
  coverage: () =>
    tabulateStudies(
      ['Inside 90%', 'Calmest third', 'Wildest third', 'VaR long (p)', 'VaR short (p)'],
      {},
      describeCoverage,
    ),
  stages: () =>
    tabulateStudies(
      ['`denoising` used', '`factors` used', '`network` used', 'Loss with `--stages all`, over the default'],
      { models: ['qrlstm', 'forced'], variants: { forced: { stages: 'all' } } },
      describeStages,
    ),
  conditions: () =>
    tabulateStudies(
      ['All days', 'After 4 days or more', 'FOMC', 'Payrolls', 'CPI'],
      { models: ['qrlstm'], from: '2011-01-01' },
      describeConditions,
    ),
  async 'hourly-lead'() {
    const hourly = await open('shanghai-hourly-lead');
    const options = { models: ['qrlstm'], ...hourly.test };
    const [daily, result] = [await run(await open('shanghai'), options), await run(hourly, options)];
    const ratio = fixed(result.scores[0].pinball / daily.scores[0].pinball);
    return `With hourly bars of spot gold as the lead, Shanghai's loss from ${result.from} to ${result.to} is ${ratio} of that with its daily close.`;
  },
  async 'other-series'() {
    const cases: [string, Study, number][] = [
      ["ETTh1's oil temperature", await loadStudy(getDataPath('benchmarks/ETTh1.csv'), { column: 'OT' }), 24],
      ['hourly gold', await loadStudy(getDataPath('gold/xauusd_hourly.csv')), 1],
    ];
    const models = ['qrlstm', 'forced', 'series-network', 'linear', 'seasonal-naive', 'naive'];
    const rows: Row[] = [];
    for (const [name, study, horizon] of cases) {
      const options = {
        models,
        variants: { forced: { stages: 'all' as const } },
        horizons: [horizon],
        trainWindow: 20_000,
      };
      const result = await run(study, { ...options, split: 'fixed' });
      rows.push([
        name,
        horizon,
        describeUsage(result, 'network'),
        ...result.scores.slice(0, -1).map(({ versusNaive }) => fixed(versusNaive)),
      ]);
    }
    const header = [
      'Loss over `naive`',
      'Horizon',
      'Network used',
      '`qrlstm`',
      'with `--stages all`',
      '`series-network`',
      '`linear`',
      '`seasonal-naive`',
    ];
    return `${table(header, rows)}\n\nEach is one fit on up to 20,000 rows, tested on the last 2,000.`;
  },
  horizons: () =>
    tabulateStudies(
      ['Horizon', 'vs `garch`', 'p', 'Inside 90%', '95% band'],
      { models: ['qrlstm', 'garch'], horizons: [5, 10, 20] },
      describeHorizons,
    ),
  async models() {
    const { scores } = await run(await open('london'), {
      ...YEARS,
      models: MODEL_NAMES.filter((name) => !SEASONAL_MODELS.includes(name)),
    });
    const rows = scores.map(({ model, versusGarch, mae, intervals }) => [
      `\`${model}\``,
      fixed(versusGarch),
      fixed(mae, 2),
      percent(intervals[0].coverage),
    ]);
    return table(['Model', 'vs `garch`', 'MAE', 'Inside 90%'], rows);
  },
  async news() {
    const study = await open('london-news');
    const cases: [string, Study, BacktestOptions][] = [
      ['with news', study, {}],
      ['with news, `--stages all`', study, { stages: 'all' }],
      ['without news', { ...study, news: [] }, {}],
      ['with news, **looking ahead**', study, { protocol: 'paper' }],
    ];
    const rows: Row[] = [];
    for (const [name, variant, options] of cases) {
      const { scores, importance } = await run(variant, options);
      const news = importance.find(({ input }) => input === 'news');
      const importanceCell = news ? `${fixed(100 * news.lossIncrease, 2)}% (${fixed(news.pValue, 2)})` : '';
      rows.push([
        name,
        `${fixed(scores[0].pinball, 4)}%`,
        fixed(scores[0].versusNaive),
        fixed(scores[0].mae, 2),
        importanceCell,
      ]);
    }
    return table(['Run', 'Loss', 'vs `naive`', 'MAE', 'Loss with the news masked (p)'], rows);
  },
};
