// The commands as users run them, in a fresh process on every core.
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { createRandom } from '@gold/internal';
import { createScratchDirectory, type Figures, getDataPath, getStudyPath, runGold } from '../figure.ts';
import { count, formatRounded, type Row } from '../markdown.ts';
import { formatTimeTable, measureBestTime } from '../measure.ts';
import { generateHeadlines } from '../texts.ts';

/** `prepare` is not timed, and gives the command's arguments. */
type Command = [name: string, repeats: number, prepare: () => string[]];

const cwd = createScratchDirectory();
const formatHourBefore2026 = (hours: number): string =>
  new Date(Date.UTC(2026, 0, 1) - hours * 3_600_000).toISOString();

function writeScratchFile(name: string, text: string): string {
  writeFileSync(join(cwd, name), text);
  return name;
}

function writeHourlyBars(rows: number, format: 'csv' | 'json' = 'csv'): string {
  const random = createRandom(rows);
  const header = ['Datetime', 'Open', 'High', 'Low', 'Close', 'Volume'];
  let price = 2000;
  const bars = Array.from({ length: rows }, (_, row) => {
    price *= Math.exp(0.001 * random.normal());
    return [
      formatHourBefore2026(rows - row),
      ...[1, 1.001, 0.999, 1].map((factor) => +(factor * price).toFixed(4)),
      row,
    ];
  });
  return format === 'csv'
    ? writeScratchFile('bars.csv', [header, ...bars].join('\n'))
    : writeScratchFile(
        'bars.json',
        JSON.stringify(bars.map((bar) => Object.fromEntries(header.map((key, i) => [key, bar[i]])))),
      );
}

function writeHeadlines(rows: number): string {
  const lines = Array.from(generateHeadlines(rows), (title, row) => `${formatHourBefore2026(rows - row)},"${title}"`);
  return writeScratchFile('news.csv', ['date,title', ...lines].join('\n'));
}

function prepareSavedModel(input: string): string[] {
  runGold(cwd, 'train', input, '--as-of', '2025-12-01');
  return ['forecast', '--model', 'model.json', '--as-of', '2025-12-30'];
}

async function timeCommands(commands: Command[]): Promise<string> {
  const rows: Row[] = [];
  for (const [name, repeats, prepare] of commands) {
    const args = prepare();
    const peaks: number[] = [];
    const ms = await measureBestTime(() => peaks.push(runGold(cwd, ...args)), repeats);
    rows.push([name, formatRounded(ms / 1000), formatRounded(Math.max(...peaks))]);
  }
  return formatTimeTable(['`gold`', 'Seconds', 'Peak memory, MB'], rows);
}

const listCommandsBySize = (
  command: string,
  unit: string,
  sizes: number[],
  file: (rows: number) => string,
): Command[] => sizes.map((rows) => [`${command}, ${count(rows)} ${unit}`, 2, () => [command, file(rows)]]);

export const figures: Figures = {
  generated: () =>
    timeCommands([
      ['--help', 5, () => ['--help']],
      ['init', 1, () => ['init']],
      ['demo', 2, () => ['demo']],
      ...listCommandsBySize('inspect', 'bars', [1000, 100_000, 1_000_000], writeHourlyBars),
      ['inspect, 1,000,000 bars in JSON', 1, () => ['inspect', writeHourlyBars(1_000_000, 'json')]],
      ...listCommandsBySize('decompose', 'bars', [300, 100_000], writeHourlyBars),
      ...listCommandsBySize('sentiment', 'headlines', [300, 300_000], writeHeadlines),
      ...listCommandsBySize('lexicon', 'headlines', [300, 300_000], writeHeadlines),
      ...listCommandsBySize('forecast', 'bars', [300, 100_000], writeHourlyBars),
      ['backtest, 50,000 bars, all of them', 1, () => ['backtest', writeHourlyBars(50_000), '--from', '2020-01-01']],
    ]),
  real() {
    const [spot, london] = [getDataPath('gold/xauusd_stooq.csv'), getStudyPath('london')];
    return timeCommands([
      ['forecast --stages all, spot file (6,650 days)', 3, () => ['forecast', spot, '--stages', 'all']],
      ['forecast, London study (11 files)', 3, () => ['forecast', london]],
      ['forecast --model, spot file', 5, () => prepareSavedModel(spot)],
      ['forecast --model, London study', 5, () => prepareSavedModel(london)],
      ['train, London study', 1, () => ['train', london, '--as-of', '2025-12-01']],
      ['backtest, London study, 2018 to 2025', 1, () => ['backtest', london]],
      ['audit, London study', 1, () => ['audit', london]],
      ['tune, London study', 1, () => ['tune', london]],
      ['backtest, London study with news', 1, () => ['backtest', getStudyPath('london-news')]],
      ['decompose, spot file', 3, () => ['decompose', spot]],
      ['sentiment, 939 articles', 3, () => ['sentiment', getDataPath('news/tradingview-2022-2025.csv')]],
    ]);
  },
};
