// Checks and times the `webgpu` backend on the adapter that it finds, beside PyTorch on CUDA where there is one.
import { spawnSync } from 'node:child_process';
import { cpus } from 'node:os';
import { join } from 'node:path';
import { checkBackend } from '@gold/qrlstm';
import { CHECKS, TOLERANCE } from '../../../packages/tfjs-runtime/test/conformance/suite.ts';
import { formatRounded, type Row, table } from '../markdown.ts';
import { measureBestTime } from '../measure.ts';
import { timePrediction, timeStep } from '../network-workloads.ts';

/** Those of `time_torch_gpu.py`. */
const WORKLOADS = [
  { size: 'compact', window: 9, batchSize: 32, networkCounts: [1, 32] },
  { size: 'paper', window: 9, batchSize: 32, networkCounts: [1, 32] },
  { size: 'paper', window: 9, batchSize: 1024, networkCounts: [1] },
  { size: 'paper', window: 60, batchSize: 256, networkCounts: [1] },
] as const;

type TorchTimes = Partial<Record<'eager' | 'one' | 'many' | 'graph', string>>;

/** The peer's milliseconds by workload. It is empty without PyTorch on CUDA. */
function timeTorch(): Map<string, TorchTimes> {
  const python = process.env.PEERS_PYTHON ?? 'python3';
  const { stdout } = spawnSync(python, [join(import.meta.dirname, 'time_torch_gpu.py')], { encoding: 'utf8' });
  const pattern =
    /torch (.+): eager step (?<eager>\S+), predict 1 (?<one>\S+), 1000 (?<many>\S+)(?:\s+graph step (?<graph>\S+))?/g;
  return new Map(Array.from((stdout ?? '').matchAll(pattern), (match) => [match[1], { ...match.groups }]));
}

function createRow(name: string, oursMs: number, ...peerTimes: (string | undefined)[]): Row {
  console.error(`  ${name}: ${formatRounded(oursMs)} ms`);
  return [
    name,
    formatRounded(oursMs),
    ...peerTimes.flatMap((ms) => [formatRounded(Number(ms)), formatRounded(Number(ms) / oursMs, 'x')]),
  ];
}

async function checkConformance(): Promise<string> {
  let largestError = 0;
  for (const [name, check] of Object.entries(CHECKS)) {
    const error = await check('webgpu');
    if (!(error < TOLERANCE)) throw new Error(`${name}: the error is ${error}, above the tolerance of ${TOLERANCE}`);
    largestError = Math.max(largestError, error);
  }
  return `All ${Object.keys(CHECKS).length} conformance checks pass, with a largest relative error of ${largestError.toExponential(1)}.`;
}

/** A software adapter takes about a second for a step of the paper's network, so it gets one short fit of the compact one. */
async function timeWorkloads(isGpu: boolean): Promise<Row[]> {
  const torch = isGpu ? timeTorch() : new Map<string, TorchTimes>();
  const [steps, predictions]: Row[][] = [[], []];
  for (const { size, window, batchSize, networkCounts } of isGpu ? WORKLOADS : WORKLOADS.slice(0, 1)) {
    const setup = { size, window, backend: 'webgpu' } as const;
    const { eager, graph, one, many } = torch.get(`${size} w${window} b${batchSize}`) ?? {};
    const length = isGpu
      ? { batchCount: batchSize > 32 ? 10 : 40, epochs: 25, repeats: 3 }
      : { batchCount: 2, epochs: 1, repeats: 2 };
    for (const networkCount of networkCounts) {
      const name = `${size} step, window ${window}, batch ${batchSize}${networkCount > 1 ? `, each of ${networkCount} at once` : ''}`;
      steps.push(createRow(name, await timeStep(setup, { batchSize, networkCount, ...length }), eager, graph));
    }
    if (batchSize === 1024) continue;
    for (const [rowCount, peer] of [
      [1, one],
      [1000, many],
    ] as const) {
      const name = `${size} predict ${rowCount.toLocaleString('en')}, window ${window}`;
      predictions.push(createRow(name, await timePrediction(setup, rowCount, isGpu ? 20 : 2), peer, undefined));
    }
  }
  return [...steps, ...predictions];
}

/** The whole process, so the time on `webgpu` includes starting the device and compiling for it. */
async function timeExample(): Promise<string> {
  const rows: Row[] = [];
  for (const size of ['compact', 'paper']) {
    const seconds: number[] = [];
    for (const backend of ['webgpu', 'simd']) {
      const env = {
        ...process.env,
        GOLD_DATA: '',
        SIZE: size,
        BACKEND: backend,
        REPORT: join(import.meta.dirname, 'report.html'),
      };
      const runExample = (): void => {
        const { status, stderr } = spawnSync(
          process.execPath,
          ['--experimental-wasm-revectorize', join(import.meta.dirname, 'full-pipeline.js')],
          {
            env,
            encoding: 'utf8',
          },
        );
        if (status !== 0) throw new Error(`full-pipeline failed on ${backend}: ${stderr}`);
      };
      seconds.push((await measureBestTime(runExample, 2)) / 1000);
    }
    rows.push([
      `SIZE=${size}`,
      ...seconds.map((each) => formatRounded(each)),
      formatRounded(seconds[1] / seconds[0], 'x'),
    ]);
  }
  return table(['`examples/full-pipeline`', '`webgpu`, s', '`simd`, s', 'Ratio'], rows);
}

export async function measureDeviceSpeed(): Promise<{ text: string; isGpu: boolean }> {
  const { gpu: isGpu, hardware } = await checkBackend('webgpu');
  const conformance = await checkConformance();
  console.error(`  ${hardware}\n  ${conformance}`);
  const header = ['Job', 'Ours, ms', 'PyTorch, ms', 'Ratio', 'As a CUDA graph, ms', 'Ratio'];
  const parts = [table(header, await timeWorkloads(isGpu)), ...(isGpu ? [await timeExample()] : [])];
  const machine = `_${hardware}; ${cpus()[0].model}, ${cpus().length} cores; Node ${process.versions.node}. ${conformance}_`;
  return { text: [...parts, machine].join('\n\n'), isGpu };
}
