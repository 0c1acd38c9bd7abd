import type { Study } from '@gold/forecast';
import { DAY, formatDate, parseDate, startOfDay } from '@gold/series';
import { type CompletedExperiment, runExperiment } from '../papers/experiment.ts';
import { writeResults } from '../papers/results.ts';
import { createAuditSection } from '../papers/tables.ts';
import { renderCharts } from './charts.ts';
import { createCostSection } from './costs.ts';
import { createGrid, LEVELS } from './grid.ts';
import { loadMarkets } from './markets.ts';
import { createScoreSections } from './tables.ts';

const TRAINING_SHARE = 0.7;
/** The calendar days before the period that fill the first trailing window of the causal denoising. */
const HISTORY_DAYS = 420;

/** Runs the grid under the paper's protocol and under the causal one, on the same training and test dates. */
function runMarket(study: Study): Promise<CompletedExperiment[]> {
  const { stamps } = study.target.series;
  const start = study.from ? parseDate(study.from) : stamps[0];
  const testStart = startOfDay(start + TRAINING_SHARE * (stamps[stamps.length - 1] - start)) + DAY;
  const options = { models: createGrid(study), quantiles: LEVELS, from: formatDate(testStart) };
  const trainWindow = stamps.filter((stamp) => stamp >= start && stamp < testStart).length;
  return Promise.all([
    runExperiment({
      label: `${study.name}, the paper's protocol (looks ahead)`,
      study,
      options: { ...options, protocol: 'paper' },
    }),
    runExperiment({
      label: `${study.name}, without look-ahead`,
      study: { ...study, from: formatDate(start - HISTORY_DAYS * DAY) },
      options: { ...options, trainWindow },
    }),
  ]);
}

const markets = await loadMarkets();
const pairs = await Promise.all(markets.map(runMarket));
const mainPair = pairs.find(([{ study }]) => study.name === 'LBMA') ?? pairs[0];

await writeResults('eemd-cnn-qrlstm', {
  simulated: markets[0].simulated === true,
  blocks: [
    ...(await createScoreSections(pairs)),
    ...(await createAuditSection(pairs.flat())),
    ...(process.env.SKIP_COSTS ? [] : await createCostSection(mainPair[0].study)),
  ],
  charts: await renderCharts(mainPair, pairs),
});
