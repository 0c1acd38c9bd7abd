import type { Tensor } from '@tensorflow/tfjs-core';
import { applyModel } from '../training/apply-model.ts';
import { getGpuBatchSize } from '../training/batch-limits.ts';
import { splitWeights, type Trainer, type TrainingJob, type TrainingStep } from '../training/device.ts';
import { Optimizer } from '../training/optimizer.ts';
import { STEP_RATE_COUNT } from '../training/rate-schedule.ts';
import { compileProgram, type GpuProgram, type RunInputs } from './compile.ts';
import type { GpuContext, LoadedProgram } from './context.ts';
import { GpuJob, roundBatchSize } from './job.ts';
import type { Run } from './round.ts';
import { Tracer } from './tracer.ts';

/** A fit's programs, in the order in which the training loop may queue them without waiting. */
const PHASES = ['saveCheckpoint', 'step', 'validate', 'readCheckpoint'] as const;

type Programs<Program> = Record<(typeof PHASES)[number], Program>;

/** Validation comes last, so that folds with different numbers of held-out rows share the other programs. */
function compilePrograms(job: TrainingJob, tracer: Tracer): Programs<GpuProgram> {
  const { network, data, rowCount, loss, plan } = job;
  const optimizer = new Optimizer(job, (shape) => tracer.createPersistentTensor(shape));
  for (const [weights, average] of optimizer.averages) tracer.initializeFrom(average, weights);
  const checkpoint = network.variables.map(({ shape }) => tracer.createPersistentTensor(shape));
  const gatherBatch = ({ gatherRows }: RunInputs): Record<'x' | 'y', Tensor> => ({
    x: gatherRows('x', network.inputShape),
    y: gatherRows('y', [data.y.length / rowCount]),
  });

  const recordStep = (inputs: RunInputs): Tensor[] => {
    const batch = {
      ...gatherBatch(inputs),
      noise: inputs.readField('noise', 1),
      rowWeights: inputs.createRowWeights(),
    };
    return [optimizer.recordStep(batch, inputs.readField('rates', STEP_RATE_COUNT))];
  };
  const step = compileProgram(tracer, recordStep, { batchSize: Math.min(plan.batchSize, plan.trainingRows) });
  const saveCheckpoint = compileProgram(tracer, () => {
    for (const [index, weights] of optimizer.listFinalWeights().entries()) {
      const [from, to] = [weights, checkpoint[index]].map((tensor) => tracer.getAddress(tensor));
      tracer.emit({ kind: 'copyRows', from, fromStride: 0, to, toStride: 0, rowCount: 1, width: weights.size });
    }
    return [];
  });
  const readCheckpoint = compileProgram(tracer, () => checkpoint);

  for (const [weights, average] of optimizer.averages) tracer.redirectTensor(weights, average);
  const recordValidation = (inputs: RunInputs): Tensor[] => {
    const { x, y } = gatherBatch(inputs);
    return [loss(y, applyModel(network.model, x))];
  };
  const batchSize = roundBatchSize(rowCount - plan.trainingRows, getGpuBatchSize(network.model));
  return { step, saveCheckpoint, readCheckpoint, validate: compileProgram(tracer, recordValidation, { batchSize }) };
}

/** One fit on WebGPU. The weights, the optimizer's state and the data stay on the device until it ends. */
export async function createWebgpuTrainer(context: GpuContext, job: TrainingJob): Promise<Trainer> {
  const { network, data, rowCount } = job;
  using tracer = new Tracer(network.variables);
  const compiled = compilePrograms(job, tracer);
  const loaded = await Promise.all(PHASES.map(async (name) => [name, await context.loadProgram(compiled[name])]));
  const programs = Object.fromEntries(loaded) as Programs<LoadedProgram>;
  const gpuJob = new GpuJob(context, tracer, data.x.length, data.y.length);
  const reloadData = (): void => {
    gpuJob.uploadData('x', data.x);
    gpuJob.uploadData('y', data.y);
  };
  reloadData();

  const run = (name: keyof typeof programs, runs: Run[] = [{ rows: [] }]): Promise<Float32Array> =>
    gpuJob.runProgram(programs[name], runs, PHASES.indexOf(name));
  const queuedSteps: TrainingStep[] = [];
  return {
    reloadData,
    runStep: (step) => void queuedSteps.push(step),
    async collectLoss() {
      const steps = queuedSteps.splice(0);
      const losses = await run('step', steps);
      let total = 0;
      for (const [index, { rows }] of steps.entries()) {
        for (let row = 0; row < rows.length; row++) total += losses[index * programs.step.resultLength + row];
      }
      return total;
    },
    validate: (firstRow) => gpuJob.mapRows(programs.validate, firstRow, rowCount, PHASES.indexOf('validate')),
    // A failure here also fails the job's next request.
    saveCheckpoint: () => void run('saveCheckpoint').catch(() => undefined),
    readCheckpoint: async () => splitWeights(await run('readCheckpoint'), network.variables),
    dispose: () => gpuJob.dispose(),
  };
}
