import { checkLevels, checkSameLength, InputError, readSignal } from '@gold/internal';

/** Checks equally long, non-empty columns of finite numbers, given by name. The arrays may be the caller's own. */
export function readColumns(caller: string, columns: Record<string, ArrayLike<number>>): Float64Array[] {
  const read = Object.entries(columns).map(([name, values]) => readSignal(caller, name, values));
  checkSameLength(caller, columns);
  return read;
}

/** Events given as booleans or as 0 and 1. */
export function readEvents(caller: string, name: string, events: ArrayLike<boolean | number>): Uint8Array {
  if (!(events?.length > 0)) throw new InputError(`${caller}: ${name} must be an array with at least one value`);
  const read = new Uint8Array(events.length);
  for (let i = 0; i < read.length; i++) {
    const event = events[i];
    if (event === true || event === 1) read[i] = 1;
    else if (event !== false && event !== 0)
      throw new InputError(
        `${caller}: ${name}[${i}] is ${typeof event === 'string' ? JSON.stringify(event) : event}, but must be true, false, 1 or 0`,
      );
  }
  return read;
}

/** Requires `rows` rows of one finite quantile for each level. */
export function readQuantiles(
  caller: string,
  quantiles: ArrayLike<number>,
  levels: readonly number[],
  rows: number,
): Float64Array {
  checkLevels(caller, 'levels', levels);
  const read = readSignal(caller, 'quantiles', quantiles, 0);
  if (quantiles.length === rows * levels.length) return read;
  throw new InputError(
    `${caller}: quantiles has ${quantiles.length} values, not ${rows} rows × ${levels.length} levels`,
  );
}
