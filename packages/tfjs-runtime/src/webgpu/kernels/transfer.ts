// Kernels that move a run's batch in, its results out, and rows within memory.
import { defineElementKernel, RUN_FIELDS } from './kernel.ts';

export const transferKernels = {
  /** A batch with fewer rows than the program's is padded with the first row of the data. */
  gatherRows: defineElementKernel({
    reads: [],
    writes: ['to'],
    sizes: ['field', 'batchSize', 'width'],
    countThreads: ({ batchSize, width }) => batchSize * width,
    body: `memory[to + index] = memory[runs[run + field] + runs[run + ${RUN_FIELDS.rows} + index / width] * width + index % width];`,
  }),
  /** Padding rows weigh 0, so they add nothing to any gradient. */
  fillRowWeights: defineElementKernel({
    reads: [],
    writes: ['to'],
    sizes: ['rowCount'],
    countThreads: ({ rowCount }) => rowCount,
    body: `let count = countValidRows(rowCount);
      store(to + index, select(0.0, 1 / f32(count), index < count));`,
  }),
  copyRunFields: defineElementKernel({
    reads: [],
    writes: ['to'],
    sizes: ['field', 'length'],
    countThreads: ({ length }) => length,
    body: 'memory[to + index] = runs[run + field + index];',
  }),
  storeResult: defineElementKernel({
    reads: ['source'],
    writes: [],
    sizes: ['offset', 'length'],
    countThreads: ({ length }) => length,
    body: `results[runs[run + ${RUN_FIELDS.result}] + offset + index] = memory[source + index];`,
  }),
  /** A `source` of 0 gives zeros. */
  copyRows: defineElementKernel({
    reads: ['source'],
    writes: ['to'],
    sizes: ['fromStride', 'toStride', 'rowCount', 'width'],
    countThreads: ({ rowCount, width }) => rowCount * width,
    body: `let row = index / width;
      let column = index % width;
      var value = 0u;
      if (source != 0) { value = memory[source + row * fromStride + column]; }
      memory[to + row * toStride + column] = value;`,
  }),
};
