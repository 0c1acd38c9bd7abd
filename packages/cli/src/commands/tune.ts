import { resolve } from 'node:path';
import { type Tuning, tune } from '@gold/forecast';
import { loadStudyData, serializeStudy, studyPaths } from '@gold/forecast/node';
import { describePValue } from '@gold/internal';
import { formatLoss } from '@gold/report';
import type { RunFlags } from '../options.ts';
import { TUNED_STUDY_FILE } from '../output/file-kinds.ts';
import { prepareOutputs } from '../output/files.ts';
import { formatTable, printJson, printSections } from '../output/print.ts';
import { openStudyFile, runStudy } from '../run-study.ts';

const OPTIONAL_STAGES = ['denoising', 'season', 'factors', 'news', 'network'];

function formatTrials({ trials, settings }: Tuning): string[] {
  const rows = trials.map(({ network, denoise, pinball, own, stages }) => [
    formatLoss(pinball, settings.transform, 5),
    String(network.window),
    network.size,
    String(network.learningRate),
    denoise.enabled ? String(denoise.window) : 'off',
    stages.filter((name) => OPTIONAL_STAGES.includes(name)).join(', ') || 'none',
    own ? "the study's own" : '',
  ]);
  return formatTable({
    header: ['Pinball loss', 'Window', 'Size', 'Learning rate', 'Denoising', 'Optional stages used', ''],
    rows,
    textColumns: [2, 5, 6],
  });
}

function formatVerdict({ trials, pValue }: Tuning): string {
  if (trials[0].own) return "No trial beat the study's own settings.";
  const gain = 100 * (1 - trials[0].pinball / (trials.find(({ own }) => own)?.pinball ?? Number.NaN));
  const test = pValue === null ? '' : ` (${describePValue(pValue)})`;
  return `The best loss is ${gain.toFixed(2)}% below the study's own${test}. The best of many looks better than it is; a backtest will tell.`;
}

export async function runTune(input: string, flags: RunFlags & { out: string }): Promise<void> {
  const file = await openStudyFile(input, flags);
  const study = await loadStudyData(file);
  const writeStudy = await prepareOutputs([[flags.out, TUNED_STUDY_FILE]], [input, ...studyPaths(file)]);
  const result = await runStudy(tune, study, flags);
  // The test period is written down, so that a backtest of the result cannot drift onto the days that chose it.
  const test = { from: result.testFrom.slice(0, 10), to: flags.to ?? file.test?.to };
  const description = `Settings chosen by gold tune on ${result.from} to ${result.to}.`;
  await writeStudy(serializeStudy(flags.out, { ...file, ...result.settings, test, description }));
  if (flags.json) return printJson(result);
  printSections(
    [`Scored on ${result.from} to ${result.to}. Nothing from the test period, which starts on ${test.from}, was seen.`],
    formatTrials(result),
    [formatVerdict(result), `Study: ${resolve(flags.out)}`],
  );
}
