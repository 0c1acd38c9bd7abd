import { util } from '@tensorflow/tfjs-core';
import type { layers } from '@tensorflow/tfjs-layers';
import { Embedding } from '../layers/embedding.ts';
import { yieldToEventLoop } from '../platform/host.ts';
import { getSimdBackend } from '../simd/start.ts';
import { getGpuBatchSize } from '../training/batch-limits.ts';
import {
  type BackendChoice,
  type BackendName,
  type Device,
  type ModelOwner,
  type RowReader,
  type Trainer,
  type TrainingJob,
  UnsupportedOperationError,
} from '../training/device.ts';
import { findFastestDevice, type Trial } from './fastest-device.ts';
import { simdDevice } from './simd-device.ts';
import { startDevice } from './start.ts';

/** About three seconds of multiplications on `simd`. Below this, starting a GPU and compiling for it cannot gain much. */
const MIN_GPU_WORK = 1e11;
/** A step takes the products of a prediction, and two more sets for the gradients. */
const PRODUCT_PASSES = 3;
/** Early stopping usually ends a fit within this many times its patience. */
const EXPECTED_PATIENCE_MULTIPLE = 3;
const TRIAL_STEP_COUNT = 4;

/** About the multiplications of one row's prediction: each layer's weights, at each step of its input. */
function estimateRowWork(network: ModelOwner): number {
  const estimateLayerWork = (layer: layers.Layer): number => {
    const inputShape = layer.inboundNodes[0]?.inputTensors[0].shape ?? [];
    // An embedding only looks its weights up.
    return layer instanceof Embedding
      ? 0
      : layer.countParams() * util.sizeFromShape(inputShape.slice(1, -1) as number[]);
  };
  const estimate = network.getResource('row work', () => ({
    work: network.model.layers.reduce((sum, layer) => sum + estimateLayerWork(layer), 0),
    dispose: () => undefined,
  }));
  return estimate.work;
}

function estimateFitWork({ network, rowCount, plan: { epochs, patience, trainingRows } }: TrainingJob): number {
  const epochCount = trainingRows < rowCount ? Math.min(epochs, EXPECTED_PATIENCE_MULTIPLE * patience) : epochs;
  return PRODUCT_PASSES * estimateRowWork(network) * trainingRows * epochCount;
}

/** Only `webgpu` shares work between networks, so on other devices one network stands for all. */
async function createTrainingTrial(device: Device, allJobs: TrainingJob[]): Promise<Trial> {
  const jobs = device.backend === 'webgpu' ? allJobs : allJobs.slice(0, 1);
  using stack = new DisposableStack();
  const [{ network, plan }] = jobs;
  // A step on `simd` changes the network's own weights, such as its running statistics.
  stack.adopt(network.getWeights(), (weights) => {
    for (const [index, variable] of network.variables.entries()) {
      if (!variable.isDisposed) getSimdBackend().viewValues(variable).set(weights[index]);
    }
    network.version++;
  });
  const trainers: Trainer[] = [];
  for (const job of jobs) trainers.push(stack.adopt(await device.createTrainer(job), (trainer) => trainer.dispose()));
  const rows = Int32Array.from({ length: Math.min(plan.batchSize, plan.trainingRows) }, (_, row) => row);
  const runSteps = (trainer: Trainer): Promise<number> => {
    for (let noise = 0; noise < TRIAL_STEP_COUNT; noise++) trainer.runStep({ rows, noise, rates: [0, 1, 0, 1] });
    return trainer.collectLoss();
  };
  const run = (): Promise<unknown> => Promise.all(trainers.map(runSteps));
  return Object.assign(stack.move(), { run, scale: allJobs.length / jobs.length });
}

interface JobGroup {
  jobs: TrainingJob[];
  /** Each job's, estimated while its network is known not to be disposed. */
  work: number[];
}

/** The `auto` fits that have started in this macrotask, by shape. */
const pendingGroups = new Map<string, JobGroup & { device: Promise<Device> }>();

async function chooseGroupDevice(key: string, { jobs, work }: JobGroup): Promise<Device> {
  await yieldToEventLoop();
  pendingGroups.delete(key);
  if (work.reduce((sum, each) => sum + each, 0) < MIN_GPU_WORK) return simdDevice;
  // An error that belongs to one job is raised by that job's own fit, not by all of them.
  return findFastestDevice((device) => createTrainingTrial(device, jobs)).catch(() => simdDevice);
}

/** The named device. For `auto`, fits of one shape that start together are timed together, and share the decision. */
export function chooseTrainingDevice(choice: BackendChoice, job: TrainingJob): Promise<Device> {
  if (choice !== 'auto') return startDevice(choice);
  const { network, plan } = job;
  const shapes = [network.inputShape, ...network.variables.map(({ shape }) => shape)];
  const key = JSON.stringify([shapes, Math.min(plan.batchSize, plan.trainingRows)]);
  const group = pendingGroups.getOrInsertComputed(key, () => {
    const members: JobGroup = { jobs: [], work: [] };
    return { ...members, device: chooseGroupDevice(key, members) };
  });
  group.jobs.push(job);
  group.work.push(estimateFitWork(job));
  return group.device;
}

/** `simd` is returned synchronously, since one row's prediction takes only microseconds. */
export function choosePredictionDevice(
  choice: BackendChoice,
  network: ModelOwner,
  rowCount: number,
  readRows: RowReader,
): Device | Promise<Device> {
  if (choice === 'cuda' || choice === 'webgpu') return startDevice(choice);
  if (choice === 'simd' || estimateRowWork(network) * rowCount < MIN_GPU_WORK) return simdDevice;
  const trialRowCount = Math.min(rowCount, getGpuBatchSize(network.model));
  return findFastestDevice(async (device) => ({
    run: () => device.predictRows(network, trialRowCount, readRows),
    scale: 1,
    [Symbol.dispose]: () => undefined,
  }));
}

/** Runs `work` on `device`, or on `simd` if the device lacks an operation. Returns the backend that ran it too. */
export async function runWithFallback<Result>(
  device: Device,
  work: (device: Device) => Promise<Result>,
): Promise<[BackendName, Result]> {
  try {
    return [device.backend, await work(device)];
  } catch (error) {
    if (error instanceof UnsupportedOperationError) return [simdDevice.backend, await work(simdDevice)];
    throw error;
  }
}
