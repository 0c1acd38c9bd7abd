/** Our option for each name that nolds, hurst, MFDFA, fbm or NeuroKit uses. */
export const OPTION_ALIASES: Readonly<Record<string, string>> = {
  kind: 'input',
  nvals: 'scales',
  lag: 'scales',
  lags: 'scales',
  windows: 'scales',
  qvals: 'q',
  H: 'hurst',
  h: 'hurst',
  exponent: 'hurst',
  random_state: 'seed',
};
