import { denoise, hilbertSpectrum } from '@gold/eemd';
import { backtest } from '@gold/forecast';
import { backtestReport, decompositionReport } from '@gold/report';
import { forecastSeries } from './forecast-series.ts';
import type { Reply, Task } from './messages.ts';
import { type Input, readInput } from './read-input.ts';

const MAX_SPECTRUM_TIME_BINS = 240;
const LOOK_AHEAD = 'LOOK-AHEAD: each of these values depends on later ones, so it must not feed a forecast.';

const postReply = (reply: Reply): void => postMessage(reply);

function decomposeSeries({ study, dates, span, warnings }: Input): string {
  const { values } = study.target.series;
  const { values: denoised, imfs, residue } = denoise(values);
  const modes = imfs.map((imf) => imf.values);
  const timeBins = Math.min(values.length, MAX_SPECTRUM_TIME_BINS);
  return decompositionReport({
    title: study.name,
    method: `One EEMD of ${span}.`,
    warnings: [...warnings, LOOK_AHEAD],
    dates,
    values,
    denoised,
    imfs: imfs.map((imf) => ({ ...imf, verdict: imf.kept ? 'kept' : 'dropped' })),
    residue,
    spectrum: modes.length > 0 ? hilbertSpectrum(modes, { timeBins }) : undefined,
  });
}

async function runBacktest({ study, span, isTruncated }: Input): Promise<string> {
  const result = await backtest(study, {
    network: { seeds: 1 },
    denoise: { window: 64, trials: 20 },
    onProgress: ({ stage, done, total }) => postReply({ status: `${stage}: ${done} of ${total}` }),
  });
  return backtestReport({
    ...result,
    notes: [...(isTruncated ? [`The playground used ${span}.`] : []), ...result.notes],
  });
}

function createPage({ action, forecastOptions }: Task, input: Input): string | Promise<string> {
  if (action === 'forecast') return forecastSeries(input, forecastOptions, (status) => postReply({ status }));
  return action === 'train' ? runBacktest(input) : decomposeSeries(input);
}

addEventListener('message', async ({ data: task }: MessageEvent<Task>) => {
  try {
    const input = await readInput(task);
    const { name, target } = input.study;
    const status = [`${name}, ${input.span}.`, ...target.series.notes].join(' ');
    postReply({ page: await createPage(task, input), status });
  } catch (error) {
    // The options are fields here, and not flags.
    const cause = (error as Error).message.replace(/ \(--[\w-]+\)/g, '');
    postReply({ status: `${task.file?.name ?? 'Simulated prices'}: ${cause}`, failed: true });
  }
});
