import { InputError } from '@gold/internal';

/**
 * Requires each of `keys` in `model` to be a finite number, or an array or object without a non-number at its first
 * level. That catches a missing model, another function's model, and a NaN that JSON has turned into null.
 */
export function checkModel<Model extends object>(caller: string, model: Model, keys: (keyof Model & string)[]): void {
  const isValid = (value: unknown): boolean => Number.isFinite(value) || (typeof value === 'object' && value !== null);
  for (const key of keys) {
    const value = model?.[key];
    if (Array.isArray(value) ? value.every(isValid) : isValid(value)) continue;
    throw new InputError(
      `${caller}: model.${key} is missing or not numeric; pass the result of the matching fit function`,
    );
  }
}
