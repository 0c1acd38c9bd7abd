export { backtestReport } from './backtest-report.ts';
export { type ComparisonTables, createComparisonTables } from './comparison-tables.ts';
export { createConditionTable } from './condition-table.ts';
export { type DecomposedSeries, decompositionReport } from './decomposition-report.ts';
export { createForecastBrief } from './forecast-brief.ts';
export { formatLoss, getForecastDecimals, priceDecimals } from './format.ts';
export { type DescribedImf, imfTable } from './imf-table.ts';
export {
  confusionTable,
  type LexiconReview,
  lexiconReport,
  type ReviewedError,
  type ReviewedTerm,
} from './lexicon-report.ts';
export {
  createAverageScoreTable,
  createAverageTable,
  createHedgeTable,
  createTouchScoreTable,
  createTouchTable,
  describeSchedule,
} from './path-tables.ts';
export { importanceTable, scoreTable, trustTable } from './score-table.ts';
export type { Origin } from './sections/repeat.ts';
export { renderSeriesReport, type SeriesForecast } from './series-report.ts';
export type { Spectrum } from './spectrum-chart.ts';
export { stageTable } from './stage-table.ts';
export type { TextTable } from './text-table.ts';
export { formatUpcoming } from './upcoming.ts';
