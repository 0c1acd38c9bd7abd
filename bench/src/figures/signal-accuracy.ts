import { readFileSync } from 'node:fs';
import { denoise, denoiseCausal, emd } from '@gold/eemd';
import { fractionalNoise, type HurstOptions, hurst } from '@gold/hurst';
import { mean, standardDeviation } from '@gold/internal';
import { type Figures, getDataPath } from '../figure.ts';
import { table } from '../markdown.ts';

interface Fix {
  d: string;
  v: number[];
}

const createRange = (from: number, to: number): number[] => Array.from({ length: to - from }, (_, i) => from + i);
const computeRms = (values: number[]): number => Math.sqrt(mean(values.map((value) => value * value)));

const readLondonFixes = (): Fix[] => JSON.parse(readFileSync(getDataPath('gold/lbma_gold_pm.json'), 'utf8'));

function tabulateHurstRecovery(): string {
  const truths = [0.2, 0.35, 0.5, 0.65, 0.8];
  const methods: Omit<HurstOptions, 'input'>[] = [
    { method: 'generalized' },
    { method: 'differences' },
    { method: 'dfa' },
    { method: 'dfa', corrected: true },
    { method: 'rescaledRange' },
  ];
  const rows = [1024, 8192].flatMap((length) => {
    const draws = truths.map((truth) =>
      createRange(0, 300).map((seed) => fractionalNoise(length, { hurst: truth, seed })),
    );
    return methods.map((options) => {
      const ratios: number[] = [];
      const cells = truths.map((truth, i) => {
        const fits = draws[i].map((noise) => hurst(noise, { input: 'increments', ...options }));
        const errors = fits.map((fit) => fit.exponent - truth);
        ratios.push(mean(fits.map((fit) => fit.standardError)) / standardDeviation(errors));
        return `${mean(errors).toFixed(3)} ± ${standardDeviation(errors).toFixed(3)}`;
      });
      const name = `\`${options.method}\`${options.corrected ? ', corrected' : ''}`;
      return [name, length.toLocaleString('en'), ...cells, mean(ratios).toFixed(2)];
    });
  });
  return table(['Method', 'Length', ...truths.map((truth) => `H = ${truth}`), 'Reported / true spread'], rows);
}

function tabulateEndErrors(): string {
  const rows = (['linear', 'level', 'mirror'] as const).map((ends) => {
    const errors = createRange(96, 104).map((length) => {
      const signal = createRange(0, length).map((t) => Math.sin(0.9 * t) + Math.sin(0.13 * t) + 100 + 0.05 * t);
      return Array.from(emd(signal, { ends }).imfs[0], (value, t) => value - Math.sin(0.9 * t));
    });
    const [last, middle] = [
      errors.map((error) => error[error.length - 1]),
      errors.flatMap((error) => error.slice(32, 64)),
    ];
    return [`\`${ends}\``, computeRms(last).toFixed(3), computeRms(middle).toFixed(3)];
  });
  return table(['`ends`', 'Last sample', 'Middle third'], rows);
}

function createPaperTable(): string {
  const fixes = readLondonFixes();
  const prices = createRange(0, 1124).map((day) => {
    const date = new Date(Date.UTC(2022, 1, 1 + day)).toISOString().slice(0, 10);
    return fixes.findLast(({ d }) => d <= date)?.v[0] ?? Number.NaN;
  });
  const noise = (0.05 * (Math.max(...prices) - Math.min(...prices))) / standardDeviation(prices);
  const rows = [5, 10].map((siftings) => {
    const result = denoise(prices, { noise, siftings, maxImfs: 7 });
    const trend = hurst(result.residue, { input: 'levels', method: 'differences' }).exponent;
    const exponents = [...result.imfs.map((imf) => imf.hurst), trend].map((exponent) => exponent.toFixed(3));
    const dropped = result.imfs.flatMap((imf, k) => (imf.kept ? [] : [k + 1]));
    return [`ours, ${siftings} siftings`, ...exponents, dropped.join(', '), result.hurst.toFixed(2)];
  });
  const printed = ['the paper (WGC)', -0.004, -0.016, 0.012, 0.133, 0.575, 0.915, 0.995, 0.974, '1, 2', 0.51];
  return table(['', ...createRange(1, 8).map((k) => `IMF ${k}`), 'Trend', 'Dropped', 'Result'], [printed, ...rows]);
}

function tabulateCausalErrors(): string {
  const prices = readLondonFixes()
    .slice(-4400)
    .map(({ v }) => Math.log(v[0]));
  const { values, imfs, start } = denoiseCausal(prices, { trials: 50 });
  const days = createRange(start, prices.length - 128);
  const hindsight = days.map((t) => denoise(prices.slice(t - 127, t + 129), { trials: 50, maxImfs: 2 }).values[127]);
  const percent = (error: (t: number, i: number) => number): string =>
    `${(100 * computeRms(days.map(error))).toFixed(2)}%`;
  const dropped = imfs.map(({ kept }) => `${(100 * mean(days.map((t) => 1 - kept[t]))).toFixed(0)}%`);
  const distances = table(
    ['Root mean square distance from', 'Raw price', 'Causally denoised'],
    [
      ["the day's price", '0', percent((t) => values[t] - prices[t])],
      [
        'the value denoised with 128 days of hindsight',
        percent((t, i) => prices[t] - hindsight[i]),
        percent((t, i) => values[t] - hindsight[i]),
      ],
      ["the next day's price", percent((t) => prices[t] - prices[t + 1]), percent((t) => values[t] - prices[t + 1])],
    ],
  );
  return `On the last 4,400 London log prices, with 50 trials, IMFs 1 and 2 are dropped on ${dropped.join(' and ')} of days.\n\n${distances}`;
}

export const figures: Figures = {
  hurst: tabulateHurstRecovery,
  ends: tabulateEndErrors,
  paper: createPaperTable,
  causal: tabulateCausalErrors,
};
