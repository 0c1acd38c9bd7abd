// The matrix product. A workgroup computes one square tile, and each thread 4 × 4 of its elements. Under a small tile
// there are more threads than that needs, so they split the inner dimension into slices, which are summed at the end.
import { EPILOGUES, type Epilogue } from './epilogues.ts';
import {
  type Arguments,
  createShaderSource,
  declareArguments,
  type Invocation,
  type Kernel,
  type Pipeline,
  WORKGROUP_SIZE,
} from './kernel.ts';

const FACTORS = ['a', 'b', 'addend'] as const;
const SIZES = ['aRowStride', 'aDepthStride', 'bDepthStride', 'bColumnStride', 'addendStride', 'm', 'k', 'n'] as const;
/** From the largest. A product takes the first of which it fills `MIN_TILE_COUNT`, or else the last. */
const TILE_SIZES = [64, 32, 16];
const MIN_TILE_COUNT = 64;

export type ProductArguments = Arguments<(typeof FACTORS)[number] | (typeof SIZES)[number]>;
export type EpilogueName = keyof typeof EPILOGUES;

const DECLARATIONS = /* wgsl */ `
const LANES = vec4u(0, 1, 2, 3);
// 16 KiB, which every adapter allows. It holds a chunk of both factors, and at the end the slices' sums.
var<workgroup> staging: array<vec4f, ${4 * WORKGROUP_SIZE}>;
fn load4(addresses: vec4u) -> vec4f {
  return vec4f(load(addresses.x), load(addresses.y), load(addresses.z), load(addresses.w));
}
fn loadChunk(starts: vec4u, depth: u32, depthStride: u32, k: u32) -> vec4f {
  if (depth >= k) { return vec4f(); }
  return load4(starts + depth * depthStride);
}`;

/** A thread's four rows, like its four columns, lie `threadsPerSide` apart, so that adjacent threads touch adjacent addresses. */
function createProductSource(kernel: Kernel, { hasFourGates, body }: Epilogue, tileSize: number): string {
  const threadsPerSide = tileSize / 4;
  const sliceCount = WORKGROUP_SIZE / (threadsPerSide * threadsPerSide);
  const chunkDepth = WORKGROUP_SIZE / threadsPerSide;
  // The extra element keeps threads that store along the inner dimension in different banks.
  const pitch = threadsPerSide + 1;
  const itemsPerRow = hasFourGates ? threadsPerSide : tileSize;
  const repeat = (count: number, createLine: (index: number) => string): string =>
    Array.from({ length: count }, (_, index) => createLine(index)).join('\n');
  const locateLoad = (name: string): string => `
    let ${name}Quad = select(thread % ${threadsPerSide}, thread / ${chunkDepth}, ${name}DepthStride == 1);
    let ${name}Depth = select(thread / ${threadsPerSide}, thread % ${chunkDepth}, ${name}DepthStride == 1);`;
  return createShaderSource(
    DECLARATIONS,
    /* wgsl */ `${declareArguments(kernel)}
    let tilesPerRow = (n + ${tileSize - 1}) / ${tileSize};
    let top = group / tilesPerRow * ${tileSize};
    let left = group % tilesPerRow * ${itemsPerRow};
    let laneStride = ${hasFourGates ? 'n / 4' : `${threadsPerSide}u`};
    ${locateLoad('a')} ${locateLoad('b')}
    let aStarts = a + min(top + aQuad + LANES * ${threadsPerSide}, vec4u(m - 1)) * aRowStride;
    let bStarts = b + min(left + bQuad + LANES * laneStride, vec4u(n - 1)) * bColumnStride;
    let slice = thread / ${threadsPerSide * threadsPerSide};
    let quad = thread % ${threadsPerSide * threadsPerSide};
    let aFirst = slice * ${pitch} + quad / ${threadsPerSide};
    let bFirst = (${chunkDepth} + slice) * ${pitch} + quad % ${threadsPerSide};
    ${repeat(4, (lane) => `var sums${lane} = vec4f();`)}
    var aNext = loadChunk(aStarts, aDepth, aDepthStride, k);
    var bNext = loadChunk(bStarts, bDepth, bDepthStride, k);
    for (var end = ${chunkDepth}u; end < k + ${chunkDepth}; end += ${chunkDepth}) {
      staging[aDepth * ${pitch} + aQuad] = aNext;
      staging[(${chunkDepth} + bDepth) * ${pitch} + bQuad] = bNext;
      workgroupBarrier();
      aNext = loadChunk(aStarts, end + aDepth, aDepthStride, k);
      bNext = loadChunk(bStarts, end + bDepth, bDepthStride, k);
      for (var depth = 0u; depth < ${chunkDepth / sliceCount}; depth++) {
        let rows = staging[aFirst + depth * ${sliceCount * pitch}];
        let columns = staging[bFirst + depth * ${sliceCount * pitch}];
        ${repeat(4, (lane) => `sums${lane} = fma(vec4f(rows[${lane}]), columns, sums${lane});`)}
      }
      workgroupBarrier();
    }
    ${repeat(4, (lane) => `staging[(slice * 4 + ${lane}) * ${threadsPerSide * threadsPerSide} + quad] = sums${lane};`)}
    workgroupBarrier();
    for (var item = thread; item < ${tileSize * itemsPerRow}; item += ${WORKGROUP_SIZE}) {
      let row = top + item / ${itemsPerRow};
      let column = left + item % ${itemsPerRow};
      if (row >= m || column >= ${hasFourGates ? 'laneStride' : 'n'}) { continue; }
      var sum = ${hasFourGates ? 'vec4f()' : '0.0'};
      let addendOffset = addend + row * addendStride + column;
      if (addend != 0) { sum = ${hasFourGates ? 'load4(addendOffset + LANES * laneStride)' : 'load(addendOffset)'}; }
      let partial = item / ${itemsPerRow} * ${threadsPerSide} + item % ${threadsPerSide};
      for (var index = 0u; index < ${sliceCount}; index++) {
        sum += staging[partial + index * ${tileSize * threadsPerSide}]${hasFourGates ? '' : `[item % ${tileSize} / ${threadsPerSide}]`};
      }
      ${body}
    }`,
  );
}

const variants = new Map<string, { pipeline: Pipeline; kernel: Kernel }>();

/**
 * The tile, and so the order of each sum, depends only on the shape. `nominalM` stands in for `m` in that choice, so
 * that a row gives the same bits in batches of any size.
 */
export function invokeProduct(epilogueName: EpilogueName, args: ProductArguments, nominalM: number): Invocation {
  const { m, n } = args;
  const countTiles = (rowCount: number, size: number): number => Math.ceil(rowCount / size) * Math.ceil(n / size);
  const isFilled = (size: number): boolean =>
    Math.min(nominalM, n) > size / 2 && countTiles(nominalM, size) >= MIN_TILE_COUNT;
  const tileSize = TILE_SIZES.find(isFilled) ?? TILE_SIZES[TILE_SIZES.length - 1];
  const variant = variants.getOrInsertComputed(`${epilogueName} ${tileSize}`, (name) => {
    const epilogue: Epilogue = EPILOGUES[epilogueName];
    const kernel = { ...epilogue, reads: [...FACTORS, ...epilogue.reads], sizes: [...SIZES, ...epilogue.sizes] };
    return { kernel, pipeline: { name, createSource: () => createProductSource(kernel, epilogue, tileSize) } };
  });
  return { ...variant, opcode: 0, threadCount: countTiles(m, tileSize) * WORKGROUP_SIZE, args };
}
