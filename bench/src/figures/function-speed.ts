// Every public function whose work grows with its input, at its defaults, on a small input and a large one.
import * as baselines from '@gold/baselines';
import * as eemd from '@gold/eemd';
import * as entropy from '@gold/entropy';
import * as forecasts from '@gold/forecast';
import * as hurst from '@gold/hurst';
import { createRandom } from '@gold/internal';
import * as metrics from '@gold/metrics';
import * as lexicons from '@gold/mi-lexicon';
import { loadEmbeddings, trainClassifier } from '@gold/news-classifier';
import { backtestReport } from '@gold/report';
import * as series from '@gold/series';
import { type Calls, createCalls, timeCallsBySize } from '../calls.ts';
import type { Figures } from '../figure.ts';
import { generateHeadlines } from '../texts.ts';

const LEVELS = [0.05, 0.25, 0.5, 0.75, 0.95];
const FEATURES = 13;

/** Heavy-tailed returns with clustered volatility, and prices in cents, so that some are equal. */
function createMarket(length: number): { returns: Float64Array; prices: Float64Array } {
  const random = createRandom(length);
  let [variance, level] = [1, 0];
  const returns = new Float64Array(length).map(() => {
    const value = Math.sqrt(variance) * random.normal() * (random.uniform() < 0.05 ? 2.5 : 0.85);
    variance = 0.05 + 0.08 * value * value + 0.87 * variance;
    return value;
  });
  const prices = returns.map((value) => {
    level = 0.9995 * level + value / 100;
    return Math.round(3000 * Math.exp(level)) / 100;
  });
  return { returns, prices };
}

function createSignalCalls(length: number): Calls {
  const { returns, prices } = createMarket(length);
  return {
    ...createCalls(eemd, ['emd', 'eemd', 'ceemdan', 'iceemdan', 'vmd', 'denoise'], prices),
    ...createCalls(eemd, ['hilbert', 'meanPeriod', 'energy'], returns),
    ...createCalls(entropy, ['sampleEntropy', 'approximateEntropy', 'fuzzyEntropy', 'multiscaleEntropy'], returns),
    ...createCalls(entropy, ['permutationEntropy', 'spectralEntropy', 'shannonEntropy'], returns),
    ...createCalls(entropy, ['mutualInformation', 'informationGain'], returns, prices),
    ...createCalls(hurst, ['hurst', 'generalizedHurst', 'multifractalDfa'], prices, { input: 'levels' as const }),
    ...createCalls(hurst, ['fractionalNoise', 'fractionalBrownianMotion'], length, { hurst: 0.7 }),
  };
}

function createScoreCalls(length: number): Calls {
  const { returns, prices } = createMarket(length);
  const guess = prices.map((price, i) => price - returns[i]);
  const [lower, upper] = [-2, 2].map((shift) => guess.map((price) => price + shift));
  const quantiles = new Float64Array(5 * length).map((_, i) => guess[Math.floor(i / 5)] + (i % 5) - 2);
  const inside = returns.map((value) => +(Math.abs(value) < 2));
  return {
    ...createCalls(metrics, ['mae', 'mse', 'rmse', 'mape', 'smape', 'mbe', 'r2', 'intervalWidth'], guess, upper),
    ...createCalls(metrics, ['mase', 'directionAccuracy', 'coverage'], prices, lower, upper),
    ...createCalls(metrics, ['scoreRegimes'], prices, guess, returns),
    ...createCalls(metrics, ['pinballLoss'], prices, guess, 0.25),
    ...createCalls(metrics, ['crps'], prices, quantiles, LEVELS),
    ...createCalls(metrics, ['winklerScore'], prices, lower, upper, 0.1),
    ...createCalls(metrics, ['coverageBand'], inside),
    ...createCalls(metrics, ['kupiec', 'christoffersen'], inside, 0.9),
    ...createCalls(metrics, ['dieboldMariano'], prices, guess),
    ...createCalls(metrics, ['acf', 'ljungBox'], returns),
    ...createCalls(metrics, ['calibrateQuantiles'], quantiles, prices, { levels: LEVELS }),
  };
}

function createModelCalls(length: number): Calls {
  const { returns, prices } = createMarket(length);
  const x = createMarket(length * FEATURES).returns;
  const y = returns.map((value, row) => value + 0.3 * x[row * FEATURES]);
  const volatility = baselines.ewmaVolatility(returns);
  const pair = <Model>(name: string, fit: () => Model, predict: (model: Model) => unknown): Calls => {
    const model = fit();
    return { [`fit${name}`]: fit, [`predict${name}`]: () => predict(model) };
  };
  const onTable = <Model>(
    name: string,
    fit: (x: Float64Array, y: Float64Array) => Model,
    predict: (model: Model, x: Float64Array) => unknown,
  ): Calls =>
    pair(
      name,
      () => fit(x, y),
      (model) => predict(model, x),
    );
  const onReturns = <Model>(
    name: string,
    fit: (returns: Float64Array) => Model,
    predict: (model: Model, returns: Float64Array, options: { horizon: number }) => unknown,
  ): Calls =>
    pair(
      name,
      () => fit(returns),
      (model) => predict(model, returns, { horizon: 20 }),
    );
  return {
    ...createCalls(baselines, ['ewmaVolatility'], returns),
    ...createCalls(baselines, ['leadMove'], prices, y),
    ...createCalls(baselines, ['fitNaive', 'fitDrift'], returns, volatility),
    ...createCalls(baselines, ['fitCarry'], returns, volatility, y),
    ...onTable('LeastSquares', baselines.fitLeastSquares, baselines.predictLeastSquares),
    ...onTable('Linear', baselines.fitLinear, baselines.predictLinear),
    ...onTable('Forest', baselines.fitForest, baselines.predictForest),
    ...onTable('QuantileForest', baselines.fitQuantileForest, baselines.predictQuantileForest),
    ...onTable('Boosting', baselines.fitBoosting, baselines.predictBoosting),
    ...onTable('QuantileBoosting', baselines.fitQuantileBoosting, baselines.predictQuantileBoosting),
    ...onReturns('Garch', baselines.fitGarch, baselines.predictGarch),
    ...onReturns('Arima', baselines.fitArima, baselines.predictArima),
    ...onReturns('ArimaGarch', baselines.fitArimaGarch, baselines.predictArimaGarch),
  };
}

async function createFileCalls(length: number): Promise<Calls> {
  const { prices } = createMarket(length);
  const dates = Array.from(prices, (_, row) => series.formatDate((row - length + 20_000) * series.DAY));
  const rows = dates.map((date, row) => [date, prices[row]]);
  const texts = [...generateHeadlines(length)];
  const newsFile = series.toCsv(
    ['date', 'title'],
    dates.map((date, row) => [date, texts[row]]),
  );
  const [daily, news] = [series.dailySeries(dates, prices), await series.readNews(newsFile)];
  const timing = { knownAt: '17:00 America/New_York' };
  const { known } = series.schedule(daily, timing);
  const lexicon = lexicons.baseLexicon('en');
  const words = texts.map((_, i) => `w${i.toString(26).replace(/\d/g, (digit) => 'qrstuvwxyz'[+digit])}`);
  const stories = forecasts.mergeNews([{ ...news, ...timing }]);
  return {
    ...createCalls(series, ['readSeries', 'readTable'], series.toCsv(['date', 'close'], rows)),
    ...createCalls(series, ['readNews'], newsFile),
    ...createCalls(series, ['toCsv'], ['date', 'close'], rows),
    ...createCalls(series, ['dailySeries'], dates, prices),
    ...createCalls(series, ['findDefects'], daily),
    ...createCalls(series, ['schedule'], daily, timing),
    ...createCalls(series, ['publicationTimes'], news.articles, timing),
    ...createCalls(series, ['asOf'], known, known),
    ...createCalls(
      series,
      ['fillLagrange'],
      known,
      prices,
      known.map((time) => time + series.DAY / 2),
    ),
    ...createCalls(forecasts, ['mergeNews'], [{ ...news, ...timing }]),
    ...createCalls(forecasts, ['scoreTexts'], texts, {}),
    ...createCalls(forecasts, ['dailySentiment'], stories, new Float64Array(stories.length)),
    ...createCalls(lexicons, ['buildLexicon', 'suggestSeeds'], texts, { language: 'en' as const }),
    ...createCalls(lexicons, ['scoreText'], texts.join('. '), lexicon),
    ...createCalls(lexicons, ['tokenize'], texts.join('. '), 'en' as const),
    ...createCalls(lexicons, ['loadWordList'], new TextEncoder().encode(words.join('\n')), {
      kind: 'positive' as const,
    }),
    ...createCalls(lexicons, ['extendLexicon'], lexicon, { terms: Object.fromEntries(words.map((word) => [word, 1])) }),
    ...createCalls(
      { loadEmbeddings },
      ['loadEmbeddings'],
      words.map((word, i) => `${word}${` ${prices[i]}`.repeat(50)}`),
    ),
  };
}

async function createStudyCalls(days: number): Promise<Calls> {
  const study = forecasts.simulateMarket({ days, seed: 7 });
  const texts = [...generateHeadlines(days)];
  const labels = texts.map((text) => lexicons.scoreText(text, lexicons.baseLexicon('en')).label);
  return {
    ...createCalls(eemd, ['decomposeCausal', 'denoiseCausal'], createMarket(days).prices),
    ...createCalls(forecasts, ['simulateMarket'], { days }),
    ...createCalls(forecasts, ['forecast', 'train', 'backtest', 'audit'], study),
    ...createCalls({ backtestReport }, ['backtestReport'], await forecasts.backtest(study)),
    trainClassifier: async () => (await trainClassifier(texts, labels, { threads: 1 })).dispose(),
  };
}

const SIZES = [431, 43_117];

export const figures: Figures = {
  signals: () => timeCallsBySize('samples', SIZES, createSignalCalls),
  scores: () => timeCallsBySize('rows', SIZES, createScoreCalls),
  models: () => timeCallsBySize('rows', SIZES, createModelCalls),
  files: () => timeCallsBySize('rows', SIZES, createFileCalls),
  studies: () => timeCallsBySize('rows', [431, 2113], createStudyCalls),
};
