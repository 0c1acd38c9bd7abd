import { checkChoice, checkInteger, checkOptions, dot, InputError, readSignal } from '@gold/internal';
import { checkSpread } from '../check-spread.ts';
import { readRows, splitColumns } from '../features.ts';
import { findLowest } from '../numerics/minimise.ts';
import { computeFlatScale, standardise } from '../numerics/standardise.ts';
import { subtractFit } from '../numerics/subtract-fit.ts';
import { OPTION_ALIASES } from '../option-aliases.ts';
import { solveLeastSquares } from '../regression/solve-least-squares.ts';
import { readMaxIterations, type SolverOptions } from '../solver-options.ts';
import { chooseDifferences, MAX_DIFFERENCES } from './choose-differences.ts';
import { type ArimaModel, getFirstRow, listDifferences } from './model.ts';
import { type Orders, searchOrders } from './search-orders.ts';

export interface ArimaOptions extends SolverOptions {
  /** The autoregressive order, at most 10. Default: the best up to `maxOrder`. */
  p?: number;
  /** How many times the series is differenced: 0 (the default, for returns), 1, 2, or 'auto' for a KPSS test. */
  d?: number | 'auto';
  /** The moving-average order, at most 10. Default: the best up to `maxOrder`. */
  q?: number;
  /** At most 5. Default: 2. */
  maxOrder?: number;
  /** What "best" means. Default: 'bic', which rarely fits noise. */
  criterion?: 'aic' | 'bic';
  /** Whether the differenced series has a mean; with `d` = 1 it is a drift. Default: true unless `d` is 2. */
  constant?: boolean;
  /** rows × inputs. Row `t` holds what is known at `t`, and explains row `t + 1` of the differenced series. */
  exogenous?: ArrayLike<number>;
}

export const ARIMA_OPTIONS = [
  'p',
  'd',
  'q',
  'maxOrder',
  'criterion',
  'constant',
  'exogenous',
  'maxIterations',
] as const;

const MAX_ORDER = 10;
const MAX_SEARCHED_ORDER = 5;
const MIN_ROWS = 10;

function readOrders(caller: string, { p, q, maxOrder = 2 }: ArimaOptions): Orders {
  checkInteger(caller, 'maxOrder', maxOrder, 0, MAX_SEARCHED_ORDER);
  const readRange = (name: string, order?: number): Orders['p'] => {
    if (order === undefined) return { min: 0, max: maxOrder };
    checkInteger(caller, name, order, 0, MAX_ORDER);
    return { min: order, max: order };
  };
  return { p: readRange('p', p), q: readRange('q', q) };
}

/** `fitArima`, with errors in the name of `caller`. */
export function estimateArima(caller: string, values: ArrayLike<number>, options: ArimaOptions): ArimaModel {
  const series = readSignal(caller, 'series', values, MIN_ROWS);
  checkSpread(caller, 'series', series);
  const orders = readOrders(caller, options);
  const { d: differenceOption = 0 } = options;
  const d = differenceOption === 'auto' ? chooseDifferences(series) : differenceOption;
  const { criterion = 'bic', constant = d < 2, exogenous = [] } = options;
  checkInteger(caller, 'd', d, 0, MAX_DIFFERENCES);
  checkChoice(caller, 'criterion', criterion, ['aic', 'bic']);
  checkChoice(caller, 'constant', constant, [true, false]);
  const { x, features } = readRows(caller, 'exogenous', exogenous, series.length, 'series');

  const first = getFirstRow(d, features);
  const rows = series.length - first;
  const fixed = features + Number(constant) + 1;
  const maxParameters = fixed + orders.p.max + orders.q.max;
  if (rows <= maxParameters) {
    throw new InputError(`${caller}: ${rows} usable rows are too few for ${maxParameters} parameters`);
  }
  const target = standardise(listDifferences(series, d)[d].subarray(first));
  const scale = target.constant ? computeFlatScale(target.centre || series[0]) : target.scale;
  const y = constant ? target.values : target.values.map((value) => value + target.centre / scale);
  const inputs = splitColumns(x, features).map((column) => standardise(column.subarray(first - 1, -1)));
  const columns = [...inputs.map((input) => input.values), ...(constant ? [new Float64Array(rows).fill(1)] : [])];

  const fits = searchOrders(
    { y, columns, coefficients: solveLeastSquares(columns, y) },
    orders,
    readMaxIterations(caller, options),
  );
  const candidates = fits.map((fit) => {
    const parameters = fixed + fit.ar.length + fit.ma.length;
    const deviance = 2 * rows * (fit.value + Math.log(scale));
    const criteria = { aic: deviance + 2 * parameters, bic: deviance + Math.log(rows) * parameters };
    return { fit, logLikelihood: -deviance / 2, criteria, value: criteria[criterion] };
  });
  const { fit, logLikelihood, criteria } = findLowest(candidates);

  const inputTerm = new Float64Array(rows);
  subtractFit(inputTerm, columns.slice(0, features), fit.coefficients);
  return {
    ar: fit.ar,
    d,
    ma: fit.ma,
    mean: constant ? target.centre + scale * fit.coefficients[features] : 0,
    slopes: inputs.map((input, j) => (input.constant ? 0 : (scale * fit.coefficients[j]) / input.scale)),
    inputMeans: inputs.map(({ centre }) => centre),
    variance: scale * scale * fit.variance,
    inputVariance: (scale * scale * dot(inputTerm, inputTerm)) / rows,
    logLikelihood,
    ...criteria,
    converged: fit.converged,
  };
}

/**
 * ARIMA(p, d, q) with optional inputs, by exact maximum likelihood, stationary and invertible. It is statsmodels'
 * `ARIMA` on the differenced series, with the inputs centred and lagged by one row, so that a forecast needs no future
 * value of them. An order that is not given is chosen by `criterion`. Needs 10 rows, and more rows than parameters.
 *
 * @example fitArima(returns) // the best ARMA up to (2, 2)
 * @example fitArima(prices, { p: 1, d: 1, q: 1 })
 */
export function fitArima(series: ArrayLike<number>, options: ArimaOptions = {}): ArimaModel {
  checkOptions('fitArima', options, ARIMA_OPTIONS, OPTION_ALIASES);
  return estimateArima('fitArima', series, options);
}
