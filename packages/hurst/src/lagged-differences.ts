import { lazyKernel } from '@gold/internal';
import { wasm } from './generated/wasm.ts';
import { computeJackknifeTotals, getBlockStart, type Jackknifed } from './jackknife.ts';
import { type InputOption, readPath } from './path.ts';
import { listLags, readScales, type ScalesOption } from './scales.ts';
import { fitScaling, type ScalingFit } from './scaling-fit.ts';

/** The exports of `assembly/index.ts`. Arrays are addresses in `memory`. */
interface Kernel {
  memory: WebAssembly.Memory;
  allocate(length: number): number;
  sumDifferences(levels: number, lag: number, start: number, end: number, out: number): void;
}

const withKernel = /* @__PURE__ */ lazyKernel<Kernel>(wasm);

/** For each lag, the log of the standard deviation of `levels[t + lag] - levels[t]`. */
function computeLogDeviations(levels: Float64Array, lags: number[], blockCount: number): Jackknifed[] {
  return withKernel(({ memory, allocate, sumDifferences }) => {
    const address = allocate(levels.length + 2);
    const view = new Float64Array(memory.buffer, address, levels.length + 2);
    view.set(levels, 2);
    const sums = new Float64Array(blockCount);
    const squares = new Float64Array(blockCount);
    return lags.map((lag) => {
      const count = levels.length - lag;
      const getStart = (block: number): number => getBlockStart(block, blockCount, count);
      for (let block = 0; block < blockCount; block++) {
        sumDifferences(address + 16, lag, getStart(block), getStart(block + 1), address);
        sums[block] = view[0];
        squares[block] = view[1];
      }
      const totals = computeJackknifeTotals(sums);
      const logs = computeJackknifeTotals(squares);
      for (let i = 0; i < logs.length; i++) {
        const size = i === 0 ? count : count - (getStart(i) - getStart(i - 1));
        const mean = totals[i] / size;
        logs[i] = Math.log(logs[i] / size - mean * mean) / 2;
      }
      return logs;
    });
  });
}

export function fitDifferences(
  caller: string,
  signal: ArrayLike<number>,
  options: InputOption & ScalesOption,
): ScalingFit {
  const path = readPath(caller, signal, options, 16);
  const { length } = path.levels;
  const lags = options.scales !== undefined ? readScales(caller, options.scales, 1, length) : listLags(2, 99, length);
  return fitScaling(lags, computeLogDeviations(path.levels, lags, path.blockCount), path);
}
