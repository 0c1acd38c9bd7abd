import * as z from 'zod';
import { DECOMPOSERS } from '../features/decomposers.ts';
import { LEARNERS } from '../models/learners/registry.ts';
import type { Job, JobResult } from '../pipeline/job.ts';
import { settingsSchema } from '../study/settings.ts';
import { validate } from '../study/validate.ts';

const count = z.int().min(0);
const doubles = z.instanceof(Float64Array);

const rowArrays = ['stamps', 'prices', 'lastReturn', 'volatility', 'stepScale', 'leadMove', 'centre', 'scale'];
const table = z
  .strictObject({
    rows: count,
    columns: z.array(z.string()),
    features: z.instanceof(Float32Array),
    quantiles: doubles.optional(),
    windows: doubles.optional(),
    dates: z.array(z.string()),
    ...Object.fromEntries(rowArrays.map((name) => [name, doubles])),
  })
  .refine(
    ({ rows, columns, features, quantiles: _quantiles, windows: _windows, ...rest }) =>
      features.length === rows * columns.length && Object.values(rest).every(({ length }) => length === rows),
    'its columns do not have `rows` rows',
  );

const texts = { texts: z.array(z.string()), subject: z.string().optional() };

// Lexicons, classifiers and a learner's options are checked by the packages that load them.
const job = z.discriminatedUnion('kind', [
  z.strictObject({
    kind: z.literal('denoise'),
    signal: doubles,
    options: z.strictObject({
      method: z.string().refine(DECOMPOSERS.isBuiltIn, 'must be a built-in decomposer'),
      from: count,
      window: count,
      trials: count,
      imfCount: count.optional(),
      seed: count,
    }),
  }),
  z.strictObject({ kind: z.literal('lexicon'), ...texts, labels: doubles.optional() }),
  z.strictObject({
    kind: z.literal('sentiment'),
    ...texts,
    classifier: z.looseObject({}).optional(),
    lexicons: z.array(z.looseObject({})).optional(),
  }),
  z.strictObject({
    kind: z.literal('fit'),
    learner: z.string().refine(LEARNERS.isBuiltIn, 'must be a built-in learner'),
    options: z.looseObject({}),
    table,
    outcomes: doubles,
    context: z.strictObject({
      horizon: count.min(1).max(250),
      settings: settingsSchema,
      seed: count,
      isForced: z.boolean().optional(),
    }),
  }),
]);

const result = z.strictObject({ values: doubles.optional(), state: z.unknown().optional() });

/** A job from outside this process. It is data that names a built-in model, and never code. */
export function parseJob(value: unknown): Job {
  return validate(job, value) as Job;
}

export function parseResult(value: unknown): JobResult {
  return validate(result, value);
}
