import { checkFinite, InputError } from '@gold/internal';

export function averageMembers(members: readonly Float64Array[]): Float64Array {
  if (members.length === 1) return members[0];
  return members[0].map((_, i) => members.reduce((sum, member) => sum + member[i], 0) / members.length);
}

/** Requires a finite value for each of `rowCount` rows and each level. */
export function readPrediction(
  name: string,
  values: ArrayLike<number>,
  rowCount: number,
  levels: number[],
): Float64Array {
  checkFinite(name, 'prediction', values);
  const size = rowCount * levels.length;
  if (values.length === size) return values instanceof Float64Array ? values : Float64Array.from(values);
  throw new InputError(`${name}: predict gave ${values.length} values, but rows × levels is ${size}`);
}
