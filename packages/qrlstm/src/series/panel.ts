import { checkFiniteOrMissing, InputError } from '@gold/internal';

/** Values at equal intervals, oldest first. NaN marks a missing value. */
export type Series = ArrayLike<number>;
/** A list of series, or one series. */
export type SeriesInput = readonly Series[] | Series;
/** For each series, a list of its covariates. For one plain series, that list itself. */
export type CovariateInput = readonly (readonly Series[])[] | readonly Series[];

export interface Covariates {
  /** Observed together with the series: index `t` belongs to its step `t`. Values past its end are never read. */
  pastCovariates?: CovariateInput;
  /** Known in advance, and indexed in the same way. A forecast reads `horizon` values past the end of the series. */
  futureCovariates?: CovariateInput;
}

/** About the largest float32. */
export const MAX_MAGNITUDE = 3.4e38;

export const COVARIATE_OPTION_NAMES = ['pastCovariates', 'futureCovariates'] as const;

/** The caller's series and covariates, which are referenced and never copied. */
export interface Panel {
  caller: string;
  series: readonly Series[];
  pastCovariates: readonly (readonly Series[])[];
  futureCovariates: readonly (readonly Series[])[];
}

function isArrayLike(value: unknown): value is ArrayLike<unknown> {
  return typeof value === 'object' && typeof (value as ArrayLike<unknown> | null)?.length === 'number';
}

function readCovariates(
  caller: string,
  name: string,
  covariates: unknown,
  series: readonly Series[],
  extraLength: number,
): Series[][] {
  if (covariates === undefined) return new Array(series.length).fill([]);
  if (!Array.isArray(covariates) || covariates.length !== series.length) {
    throw new InputError(`${caller}: ${name} must have a list of covariates for each of the ${series.length} series`);
  }
  for (const [index, columns] of covariates.entries()) {
    if (!Array.isArray(columns) || !columns.every(isArrayLike)) {
      throw new InputError(`${caller}: ${name} of series[${index}] must be a list of arrays, one for each covariate`);
    }
    if (columns.length !== covariates[0].length) {
      throw new InputError(
        `${caller}: series[${index}] has ${columns.length} ${name}, but series[0] has ${covariates[0].length}`,
      );
    }
    const requiredLength = series[index].length + extraLength;
    const column = columns.findIndex(({ length }) => length < requiredLength);
    if (column < 0) continue;
    const reason = `the length of the series${extraLength > 0 ? ' plus the horizon' : ''}`;
    throw new InputError(
      `${caller}: ${name}[${index}][${column}] has ${columns[column].length} values, but needs ${requiredLength}, ${reason}`,
    );
  }
  return covariates;
}

/** Checks the shapes but not the values. Future covariates must extend `futureLength` steps past their series. */
export function readPanel(caller: string, input: SeriesInput, covariates: Covariates, futureLength: number): Panel {
  if (!isArrayLike(input) || input.length === 0) {
    throw new InputError(`${caller}: series must be a non-empty array of numbers, or a list of such arrays`);
  }
  const isSingle = !isArrayLike(input[0]);
  const series = (isSingle ? [input] : Array.from(input as readonly Series[])) as Series[];
  const invalidIndex = series.findIndex((values) => !isArrayLike(values) || values.length === 0);
  if (invalidIndex >= 0)
    throw new InputError(`${caller}: series[${invalidIndex}] must be a non-empty array of numbers`);
  const readOption = (name: keyof Covariates, extraLength: number): Series[][] => {
    const value = covariates[name];
    const isFlat = isSingle && Array.isArray(value) && !isArrayLike(value[0]?.[0]);
    return readCovariates(caller, name, isFlat ? [value] : value, series, extraLength);
  };
  return {
    caller,
    series,
    pastCovariates: readOption('pastCovariates', 0),
    futureCovariates: readOption('futureCovariates', futureLength),
  };
}

function checkValues(caller: string, name: string, values: Series): void {
  checkFiniteOrMissing(caller, name, values);
  for (let step = 0; step < values.length; step++) {
    if (!(Math.abs(values[step]) > MAX_MAGNITUDE)) continue;
    throw new InputError(`${caller}: ${name}[${step}] is ${values[step]}, which exceeds the float32 range; rescale it`);
  }
}

/** Requires every value of one series and of its covariates to be NaN or within the float32 range. */
export function checkSeriesValues(panel: Panel, index: number): void {
  checkValues(panel.caller, `series[${index}]`, panel.series[index]);
  for (const name of COVARIATE_OPTION_NAMES) {
    for (const [column, values] of panel[name][index].entries()) {
      checkValues(panel.caller, `${name}[${index}][${column}]`, values);
    }
  }
}
