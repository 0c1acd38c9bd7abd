import { checkFinite, InputError } from '@gold/internal';

/** Requires a field of a saved model to be a list of `length` finite numbers. */
export function checkSavedList(caller: string, name: string, values: number[], length: number): void {
  checkFinite(caller, name, values, 0);
  if (values.length !== length) throw new InputError(`${caller}: ${name} has ${values.length} values, not ${length}`);
}
