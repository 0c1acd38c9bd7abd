/** Our option for each name that statsmodels, scikit-learn, sktime, MAPIE, SciPy or R's forecast uses. */
export const OPTION_ALIASES: Readonly<Record<string, string>> = {
  h: 'horizon',
  quantiles: 'levels',
  alpha: 'levels',
  gamma: 'rate',
  learningRate: 'rate',
  nlags: 'lags',
  maxlags: 'lags',
  m: 'lag',
  sp: 'lag',
  season: 'lag',
  seasonality: 'lag',
  df: 'degrees',
  nu: 'degrees',
  bw: 'bandwidth',
  std: 'deviation',
  random_state: 'seed',
};
