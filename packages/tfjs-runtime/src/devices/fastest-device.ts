import type { Device } from '../training/device.ts';
import { simdDevice } from './simd-device.ts';
import { findGpus } from './start.ts';

/** A small, repeatable piece of a job, which leaves the networks unchanged once it is disposed. */
export interface Trial extends Disposable {
  run(): Promise<unknown>;
  /** The job's time is this many times the trial's, up to a factor that is the same on every device. */
  scale: number;
}

async function timeTrial(pending: Promise<Trial>): Promise<number> {
  using trial = await pending;
  // The first run compiles shaders, or makes a recording.
  await trial.run();
  const start = performance.now();
  await trial.run();
  return (performance.now() - start) * trial.scale;
}

/** Of `simd` and the real GPUs, the one that runs the trial fastest. Without a GPU no trial is run. */
export async function findFastestDevice(createTrial: (device: Device) => Promise<Trial>): Promise<Device> {
  const gpus = await findGpus();
  if (gpus.length === 0) return simdDevice;
  let [fastest, fastestMs] = [simdDevice, await timeTrial(createTrial(simdDevice))];
  for (const device of gpus) {
    // A GPU that lacks the memory or an operation for the job is not a candidate.
    const elapsedMs = await timeTrial(createTrial(device)).catch(() => Infinity);
    if (elapsedMs < fastestMs) [fastest, fastestMs] = [device, elapsedMs];
  }
  return fastest;
}
