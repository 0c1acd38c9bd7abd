import { DEFAULT_LEVELS, DEFAULT_SEED } from '@gold/internal';
import * as z from 'zod';
import { TRANSFORM_NAMES } from './transform.ts';
import { validate } from './validate.ts';

function createIntegerSchema(min: number, max: number): z.ZodInt {
  const error = `must be an integer from ${min} to ${max}`;
  return z.int({ error }).min(min, { error }).max(max, { error });
}

export const MAX_HORIZON: number = 250;

const levelError = { error: 'must lie between 0 and 1, such as 0.95' };
const name = z.string().min(1);

const network = z.strictObject({
  window: createIntegerSchema(2, 120).describe('The most rows of inputs that the network reads.'),
  size: z.enum(['compact', 'paper']),
  learningRate: z.number().gt(0).max(1),
  seeds: createIntegerSchema(1, 20).describe('How many networks are averaged.'),
  cell: z.enum(['lstm', 'gru']).optional(),
  filters: z.array(createIntegerSchema(1, 1024)).max(8).optional().describe('The width of each convolution.'),
  units: z.array(createIntegerSchema(1, 1024)).max(8).optional().describe('The width of each recurrent layer.'),
  bidirectional: z.boolean().optional(),
  attention: z.boolean().optional(),
  dropout: z.number().min(0).lt(1).optional(),
  epochs: createIntegerSchema(1, 1000)
    .optional()
    .describe('The maximum number of epochs. Default: 60, or 30 if the stage is forced.'),
  batchSize: createIntegerSchema(1, 4096).optional(),
});

const denoise = z.strictObject({
  enabled: z.boolean(),
  method: name.describe('emd, eemd, ceemdan, iceemdan, vmd, or the name of a registered decomposer.'),
  window: createIntegerSchema(64, 2048).describe('How many trailing rows are decomposed for each date.'),
  trials: createIntegerSchema(1, 1000),
});

const seed = createIntegerSchema(0, 2 ** 32 - 1);
const trainWindow = z
  .union([z.literal('expanding'), createIntegerSchema(80, 1_000_000)], {
    error: 'must be "expanding", or a number of rows from 80 to 1000000',
  })
  .describe('The most rows that a refit trains on, the latest ones, or "expanding" for all.');
const stages = z
  .union([z.enum(['checked', 'all']), z.array(name)], { error: 'must be "checked", "all" or a list of stage names' })
  .describe('The stages that are used without their check.');
const features = z.array(name).describe('Registered features to add.');
const learner = name.describe('The learner that follows the linear regression. Default: network.');

const variant = z
  .strictObject({
    model: name.describe('The model that is varied. Default: qrlstm.'),
    without: z.array(name).describe('Inputs to leave out, or "news".'),
    network: network.partial(),
    denoise: denoise.partial(),
    seed,
    trainWindow,
    stages,
    features,
    learner,
  })
  .partial();

export const settingsSchema = z.object({
  horizons: z
    .array(createIntegerSchema(1, MAX_HORIZON))
    .min(1)
    .max(30)
    .default([1])
    .describe("How many of the target's rows ahead to forecast."),
  quantiles: z
    .array(z.number(levelError).gt(0, levelError).lt(1, levelError))
    .min(1)
    .max(99)
    .default([...DEFAULT_LEVELS]),
  seed: seed.default(DEFAULT_SEED),
  trainWindow: trainWindow.default(5000),
  network: network
    .extend({
      window: network.shape.window.default(9),
      size: network.shape.size.default('compact'),
      learningRate: network.shape.learningRate.default(0.003),
      seeds: network.shape.seeds.default(3),
    })
    .prefault({}),
  denoise: denoise
    .extend({
      enabled: denoise.shape.enabled.default(true),
      method: denoise.shape.method.default('eemd'),
      window: denoise.shape.window.default(256),
      trials: denoise.shape.trials.default(20),
    })
    .prefault({}),
  transform: z.enum(TRANSFORM_NAMES).optional().describe('Whether log returns or differences are modelled.'),
  season: createIntegerSchema(1, 10_000).optional().describe('The rows in one season. Default: from their spacing.'),
  split: z.enum(['walk-forward', 'fixed']).optional().describe('"fixed" fits once, at the start of the test period.'),
  stages: stages.optional(),
  features: features.optional(),
  learner: learner.optional(),
  variants: z.record(name, variant).optional().describe('Named variations, which a backtest runs beside the default.'),
});

/** Everything but the data that decides a forecast. */
export type Settings = z.output<typeof settingsSchema>;
export type PartialSettings = z.input<typeof settingsSchema>;
/** A model with some settings changed, or some inputs left out. */
export type Variant = z.output<typeof variant>;

function sortUnique(values: number[]): number[] {
  return [...new Set(values)].sort((a, b) => a - b);
}

function mergeDefined(layers: (object | undefined)[]): object {
  return Object.fromEntries(layers.flatMap((layer = {}) => Object.entries(layer).filter(([, v]) => v !== undefined)));
}

/** The defaults, overridden by each layer in turn. */
export function resolveSettings(...layers: PartialSettings[]): Settings {
  const settings = validate(settingsSchema, {
    ...mergeDefined(layers),
    network: mergeDefined(layers.map((layer) => layer.network)),
    denoise: mergeDefined(layers.map((layer) => layer.denoise)),
  });
  return { ...settings, horizons: sortUnique(settings.horizons), quantiles: sortUnique(settings.quantiles) };
}
