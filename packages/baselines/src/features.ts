import { InputError, readSignal } from '@gold/internal';

/** A table whose rows lie one after another in `x`. */
export interface Features {
  x: Float64Array;
  rows: number;
  features: number;
}

export interface Training extends Features {
  y: Float64Array;
}

/** Checks a table that has one row for each of the `rows` values of the argument `other`. */
export function readRows(
  caller: string,
  name: string,
  values: ArrayLike<number>,
  rows: number,
  other: string,
): Features {
  const x = readSignal(caller, name, values, 0);
  if (x.length % rows !== 0) {
    throw new InputError(
      `${caller}: ${name} has ${x.length} values, which is not a multiple of the ${rows} rows of ${other}`,
    );
  }
  return { x, rows, features: x.length / rows };
}

/** Checks features and their outcomes. The arrays may be the caller's own. */
export function readTraining(caller: string, x: ArrayLike<number>, y: ArrayLike<number>): Training {
  const outcomes = readSignal(caller, 'y', y);
  const table = readRows(caller, 'x', x, outcomes.length, 'y');
  if (table.features === 0) throw new InputError(`${caller}: x is empty, but needs at least one feature`);
  return { ...table, y: outcomes };
}

/** Checks a table of a known width. */
export function readFeatures(caller: string, x: ArrayLike<number>, features: number): Features {
  const table = readSignal(caller, 'x', x, 0);
  if (table.length % features !== 0) {
    throw new InputError(`${caller}: x has ${table.length} values, which is not a multiple of ${features} features`);
  }
  return { x: table, rows: table.length / features, features };
}

export function splitColumns(x: Float64Array, features: number): Float64Array[] {
  return Array.from({ length: features }, (_, j) => {
    const column = new Float64Array(x.length / features);
    for (let i = 0; i < column.length; i++) column[i] = x[i * features + j];
    return column;
  });
}
