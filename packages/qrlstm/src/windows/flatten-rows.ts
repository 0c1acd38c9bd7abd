import { InputError } from '@gold/internal';

/** Numbers laid end to end, or nested arrays of them with the rows outermost. */
export type Rows = ArrayLike<number> | ArrayLike<ArrayLike<number>> | ArrayLike<ArrayLike<ArrayLike<number>>>;

function isNested(value: unknown): value is ArrayLike<unknown> {
  return Array.isArray(value) || ArrayBuffer.isView(value);
}

/**
 * `rows` as one flat array; one that is already flat is returned as it is. A nested row must have `rowShape`, or be a
 * flat array of that many values.
 */
export function flattenRows(caller: string, name: string, rows: Rows, rowShape: [number, number]): ArrayLike<number> {
  if (!Array.isArray(rows) || !isNested(rows[0])) return rows as ArrayLike<number>;
  const values: number[] = [];
  const appendValues = (part: unknown, path: string, length: number): void => {
    if (!isNested(part) || part.length !== length) {
      const found = isNested(part) ? `has ${part.length} values` : 'is not an array';
      throw new InputError(
        `${caller}: ${name}${path} ${found}, but ${name} must have the shape n × ${rowShape.join(' × ')}`,
      );
    }
    for (let i = 0; i < length; i++) values.push(part[i] as number);
  };
  for (const [index, row] of rows.entries()) {
    if (isNested(row) && row.length === rowShape[0] && isNested(row[0])) {
      for (let step = 0; step < row.length; step++) appendValues(row[step], `[${index}][${step}]`, rowShape[1]);
    } else appendValues(row, `[${index}]`, rowShape[0] * rowShape[1]);
  }
  return values;
}
