// Kernels of the layers that need no reduction over a workgroup. `assembly/` describes their arguments.
import { defineElementKernel } from './kernel.ts';

export const layerKernels = {
  add: defineElementKernel({
    reads: ['a', 'b'],
    writes: ['sum'],
    sizes: ['length'],
    countThreads: ({ length }) => length,
    body: 'store(sum + index, load(a + index) + load(b + index));',
  }),
  reluGradient: defineElementKernel({
    reads: ['y', 'dy'],
    writes: ['dx'],
    sizes: ['length'],
    countThreads: ({ length }) => length,
    body: 'store(dx + index, select(0.0, load(dy + index), load(y + index) > 0));',
  }),
  dropout: defineElementKernel({
    reads: ['x', 'noise'],
    writes: ['y'],
    sizes: ['length'],
    settings: { rate: 'f32', scale: 'f32', stream: 'u32' },
    countThreads: ({ length }) => length,
    body: `let key = hashWord(hashWord(memory[noise]) + stream);
      let isDropped = (hashWord(key + index) >> 8) < u32(rate * 0x1000000);
      store(y + index, select(load(x + index) * scale, 0.0, isDropped));`,
  }),
  fold: defineElementKernel({
    reads: ['dy'],
    writes: ['dx'],
    sizes: ['rowCount', 'stepCount', 'width', 'size', 'padding', 'crop', 'dilation'],
    countThreads: ({ rowCount, stepCount, width }) => rowCount * stepCount * width,
    body: `let row = index / width / stepCount;
      let position = index / width % stepCount + padding;
      var sum = 0.0;
      for (var remaining = size; remaining > 0; remaining--) {
        let tap = remaining - 1;
        if (position < tap * dilation + crop || position >= tap * dilation + stepCount) { continue; }
        let step = position - tap * dilation;
        sum += load(dy + ((row * (stepCount - crop) + step - crop) * size + tap) * width + index % width);
      }
      store(dx + index, sum);`,
  }),
  maxPool: defineElementKernel({
    reads: ['x'],
    writes: ['y'],
    sizes: ['rowCount', 'stepCount', 'width', 'size'],
    countThreads: ({ rowCount, stepCount, width, size }) => rowCount * Math.floor(stepCount / size) * width,
    body: `let first = x + findPoolStart(index, stepCount, width, size);
      var maximum = load(first);
      for (var step = 1u; step < size; step++) {
        let value = load(first + step * width);
        maximum = select(maximum, value, maximum < value);
      }
      store(y + index, maximum);`,
  }),
  maxPoolGradient: defineElementKernel({
    reads: ['x', 'y', 'dy'],
    writes: ['dx'],
    sizes: ['rowCount', 'stepCount', 'width', 'size'],
    countThreads: ({ rowCount, stepCount, width, size }) => rowCount * Math.floor(stepCount / size) * width,
    body: `let first = findPoolStart(index, stepCount, width, size);
      let maximum = load(y + index);
      var remaining = load(dy + index);
      // The last pool of a row also clears the trailing steps.
      let isLast = (index / width + 1) % (stepCount / size) == 0;
      for (var step = 0u; step < size + select(0u, stepCount % size, isLast); step++) {
        let isMaximum = step < size && load(x + first + step * width) == maximum;
        store(dx + first + step * width, select(0.0, remaining, isMaximum));
        remaining = select(remaining, 0.0, isMaximum);
      }`,
  }),
  embed: defineElementKernel({
    reads: ['ids', 'table'],
    writes: ['y'],
    sizes: ['idCount', 'entryCount', 'width'],
    countThreads: ({ idCount, width }) => idCount * width,
    body: 'memory[y + index] = memory[table + loadRowIndex(ids + index / width, entryCount) * width + index % width];',
  }),
  /** For each id, two words: whether it is its row's first occurrence, and the position of the next, or `idCount`. */
  linkOccurrences: defineElementKernel({
    reads: ['ids'],
    writes: ['links'],
    sizes: ['idCount', 'entryCount'],
    countThreads: ({ idCount }) => idCount,
    body: `let row = loadRowIndex(ids + index, entryCount);
      var start = index;
      while (start > 0 && loadRowIndex(ids + start - 1, entryCount) != row) { start--; }
      var next = index + 1;
      while (next < idCount && loadRowIndex(ids + next, entryCount) != row) { next++; }
      memory[links + 2 * index] = u32(start == 0);
      memory[links + 2 * index + 1] = next;`,
  }),
  /** WGSL has no atomic floats, so a row's first occurrence sums them all. `dTable` must hold zeros. */
  scatterEmbedGradient: defineElementKernel({
    reads: ['ids', 'links', 'dy', 'dTable'],
    writes: ['dTable'],
    sizes: ['idCount', 'entryCount', 'width'],
    countThreads: ({ idCount, width }) => idCount * width,
    body: `let first = index / width;
      if (memory[links + 2 * first] == 0) { return; }
      var sum = 0.0;
      for (var position = first; position < idCount; position = memory[links + 2 * position + 1]) {
        sum += load(dy + position * width + index % width);
      }
      store(dTable + loadRowIndex(ids + first, entryCount) * width + index % width, sum);`,
  }),
  gruStateGradient: defineElementKernel({
    reads: ['previous', 'gates', 'candidate', 'dHidden'],
    writes: ['dHidden', 'dGates', 'dCandidate'],
    sizes: ['rowCount', 'units'],
    countThreads: ({ rowCount, units }) => rowCount * units,
    body: `let gate = index + index / units * units;
      let update = load(gates + gate);
      let candidateValue = load(candidate + index);
      let dState = load(dHidden + index);
      store(dGates + gate, dState * (load(previous + index) - candidateValue) * differentiateSigmoid(update));
      store(dCandidate + index, (dState - dState * update) * differentiateTanh(candidateValue));
      store(dHidden + index, dState * update);`,
  }),
};

export const LAYER_FUNCTIONS = /* wgsl */ `
// MurmurHash3's finalizer.
fn hashWord(word: u32) -> u32 {
  let a = (word ^ (word >> 16)) * 0x85ebca6bu;
  let b = (a ^ (a >> 13)) * 0xc2b2ae35u;
  return b ^ (b >> 16);
}
// The offset in the input of the first value that the output's element at index covers.
fn findPoolStart(index: u32, stepCount: u32, width: u32, size: u32) -> u32 {
  let poolCount = stepCount / size;
  let pool = index / width;
  return (pool / poolCount * stepCount + pool % poolCount * size) * width + index % width;
}
fn loadRowIndex(address: u32, entryCount: u32) -> u32 {
  let id = load(address);
  return select(0u, u32(id), id >= 0 && id < f32(entryCount));
}`;
