import { InputError } from '@gold/internal';
import { readColumns } from '../read-columns.ts';

/** Each model's losses on the same dates, in order of time, by the model's name. */
export type LossesByModel = Record<string, ArrayLike<number>>;

/** The time of a comparison grows with the square of the number of models. */
export const MAX_MODEL_COUNT: number = 256;

export function readLosses(caller: string, losses: LossesByModel): { models: string[]; columns: Float64Array[] } {
  const models = typeof losses === 'object' && losses !== null ? Object.keys(losses) : [];
  if (models.length === 0) throw new InputError(`${caller}: losses must be an object with an array for each model`);
  if (models.length > MAX_MODEL_COUNT)
    throw new InputError(`${caller}: losses has ${models.length} models, but the limit is ${MAX_MODEL_COUNT}`);
  return { models, columns: readColumns(caller, losses) };
}
