import { backtest, type Forecaster, type Study, simulateMarket } from '@gold/forecast';
import { loadNews, loadStudy, replaceFiles } from '@gold/forecast/node';
import { buildLexicon } from '@gold/mi-lexicon';
import { createQrlstm, type QrlstmOptions } from '@gold/qrlstm';
import { backtestReport } from '@gold/report';
import { findBackend } from './backend.ts';
import { createWindows, FEATURE_COUNT, WINDOW } from './features.ts';

const WEEK = 7 * 86_400_000;
const { GOLD_DATA: dataDirectory, BACKEND, SIZE, DAYS = '1560', REPORT = 'full-pipeline.html' } = process.env;
const size = SIZE as QrlstmOptions['size'];

async function loadRealStudy(dataDirectory: string): Promise<Study> {
  const news = [await loadNews(`${dataDirectory}/news/tradingview-2022-2025.csv`)];
  return {
    ...(await loadStudy(`${dataDirectory}/gold/xauusd_stooq.csv`)),
    news,
    from: '2022-02-01',
    test: { to: '2025-02-28' },
  };
}

const study = dataDirectory ? await loadRealStudy(dataDirectory) : simulateMarket({ days: Number(DAYS) });
const { backend, hardware } = await findBackend(BACKEND);
console.log(`Backend: ${backend}, on ${hardware}`);

// News → lexicon → BI. The lexicon learns only from headlines that came before the first forecast, and the backtest
// gives each day the index of the articles known by then.
const articles = (study.news ?? []).flatMap((source) => source.articles);
const stamps = articles.map(({ stamp }) => stamp).sort((a, b) => a - b);
const testStart = stamps[0] + 0.7 * (stamps[stamps.length - 1] - stamps[0]);
const trainingTitles = articles.filter(({ stamp }) => stamp < testStart - WEEK).map(({ title }) => title);
const lexicon = buildLexicon(trainingTitles, { language: 'en' });

// Prices → EEMD → Hurst and entropy → CNN-QRLSTM, which learns returns in units of their expected standard deviation.
const pipeline: Forecaster = {
  name: 'pipeline',
  calibrated: true,
  // On WebGPU, the folds that are fitted at once share their dispatches.
  concurrentFits: backend === 'webgpu' ? 32 : 1,
  async fit(training, returns, { settings: { quantiles }, seed }) {
    const network = await createQrlstm({ window: WINDOW, features: FEATURE_COUNT, quantiles, size, seed, backend });
    const targets = returns.map((value, day) => (value - training.centre[day]) / training.scale[day]);
    await network.fit(createWindows(training, 0), targets, { epochs: 30, batchSize: 64, patience: 3 });
    return {
      async predict(table, from) {
        return Array.from(await network.predict(createWindows(table, from)), (value, i) => {
          const day = from + Math.floor(i / quantiles.length);
          return table.centre[day] + value * table.scale[day];
        });
      },
      dispose: () => network.dispose(),
    };
  },
};

const result = await backtest(
  { ...study, lexicons: [lexicon] },
  {
    models: [pipeline, 'naive', 'garch', 'linear'],
    from: new Date(testStart).toISOString().slice(0, 10),
    denoise: { enabled: false },
  },
);

// Scores → report.
for (const warning of result.warnings) console.log(warning);
for (const { model, pinball, mae, intervals } of result.scores) {
  const coverage = (100 * intervals[0].coverage).toFixed(1);
  console.log(
    `${model}: pinball loss ${pinball.toFixed(4)}%, MAE ${mae?.toFixed(2)}, ${coverage}% inside the 90% interval`,
  );
}
console.log(result.verdicts[0].text);
replaceFiles([[REPORT, backtestReport(result)]]);
console.log(`Report: ${REPORT}`);
