// Lowers matrix products to routines. A product is split over threads by its output, so no sum changes its order.
import type { Address, Product, WeightGradient } from '../program/operations.ts';
import type { Machine } from './machine.ts';
import type { Call } from './routines.ts';
import { type Range, splitRange } from './split-range.ts';

/** Samples summed at a time into a weight gradient, so that both factors stay in cache. */
const SAMPLE_BLOCK = 256;
const PANEL_WIDTH = 8;
const TILE_HEIGHT = 4;
/** The wide tile's width, and a cache line. */
const TILE_WIDTH = 16;
/** Packing a float takes about as long as this many multiplications. */
const PACKING_WORK = 8;

function allocatePanels(machine: Machine, k: number, n: number): Address {
  return machine.allocateScratch(k * Math.ceil(n / PANEL_WIDTH) * PANEL_WIDTH);
}

/** Copies the product's right factor into the layout that the `multiply` routine reads. */
export function packFactor(machine: Machine, { b, k, n }: Product): Address {
  const pack = (): Address => {
    const panels = allocatePanels(machine, k, n);
    const packColumns = ({ start, length }: Range): Call[] => [
      b.transposed
        ? ['packTransposed', b.address + start * b.stride, b.stride, panels + start * k, k, length]
        : ['pack', b.address + start, b.stride, panels + start * k, k, length],
    ];
    machine.execute(...splitRange(machine, n, TILE_WIDTH, PACKING_WORK * k * n).map(packColumns));
    return panels;
  };
  return b.constant ? machine.prepare(pack) : pack();
}

export function executeProduct(machine: Machine, product: Product, panels: Address, relu: boolean = false): void {
  const { a, c, addend, addendStride, m, k, n } = product;
  const multiplyBlock = (rows: Range, columns: Range): Call[] => [
    [
      'multiply',
      a + rows.start * k,
      panels + columns.start * k,
      addend && addend + rows.start * addendStride + columns.start,
      addendStride,
      c + rows.start * n + columns.start,
      n,
      rows.length,
      k,
      columns.length,
      Number(relu),
    ],
  ];
  // Each thread reads all of one factor, which should be the smaller.
  const tasks =
    m > n
      ? splitRange(machine, m, TILE_HEIGHT, m * k * n).map((rows) => multiplyBlock(rows, { start: 0, length: n }))
      : splitRange(machine, n, TILE_WIDTH, m * k * n).map((columns) => multiplyBlock({ start: 0, length: m }, columns));
  machine.execute(...tasks);
  if (machine.recording) machine.recording.multiplicationCount += m * k * n;
}

export function executeWeightGradient(machine: Machine, operation: WeightGradient): void {
  const { x, dy, dWeights, dWeightsStride: stride, sampleCount, k, n } = operation;
  const blockSize = Math.ceil(sampleCount / Math.ceil(sampleCount / SAMPLE_BLOCK));
  const multiplyColumns = ({ start, length }: Range): Call[] => {
    const to = dWeights + start;
    if (sampleCount === 0) return [['clearRows', to, stride, k, length]];
    const transposed = machine.allocateScratch(k * blockSize);
    const panels = allocatePanels(machine, blockSize, length);
    const calls: Call[] = [];
    for (let first = 0; first < sampleCount; first += blockSize) {
      const count = Math.min(blockSize, sampleCount - first);
      calls.push(
        ['transpose', x + first * k, k, transposed, count, count, k],
        ['pack', dy + first * n + start, n, panels, count, length],
        ['multiply', transposed, panels, first === 0 ? 0 : to, stride, to, stride, k, count, length, 0],
      );
    }
    return calls;
  };
  machine.execute(...splitRange(machine, n, TILE_WIDTH, sampleCount * k * n).map(multiplyColumns));
}
