import { resolve } from 'node:path';
import { train } from '@gold/forecast';
import { loadStudyData, serializeModel, studyPaths } from '@gold/forecast/node';
import { formatDate } from '@gold/series';
import { type RunFlags, usesGpu } from '../options.ts';
import { MODEL_FILE } from '../output/file-kinds.ts';
import { prepareOutputs } from '../output/files.ts';
import { formatStages, printSections } from '../output/print.ts';
import { applyAsOf, openStudyFile, runStudy } from '../run-study.ts';

export async function runTrain(input: string, flags: RunFlags & { out: string }): Promise<void> {
  const file = await openStudyFile(input, flags);
  const { study } = await applyAsOf(await loadStudyData(file), flags);
  const writeModel = await prepareOutputs([[flags.out, MODEL_FILE]], [input, ...studyPaths(file)]);
  const model = await runStudy(train, study, { ...flags, backend: usesGpu(flags.backend) ? flags.backend : 'simd' });
  await writeModel(serializeModel(flags.out, { study: file, model }));
  const [{ refit }] = model.fits;
  const stages = model.fits.flatMap(({ model: name, horizon, stages: saved }) =>
    saved.map((stage) => ({ ...stage, model: `${name} at horizon ${horizon}` })),
  );
  printSections(formatStages(stages), [
    `Fitted on the prices up to the refit of ${formatDate(refit)}.`,
    `Model: ${resolve(flags.out)}`,
  ]);
}
