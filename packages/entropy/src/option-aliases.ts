/** Our option for each name that antropy, nolds, EntropyHub, NeuroKit, SciPy or scikit-learn uses. */
export const OPTION_ALIASES: Readonly<Record<string, string>> = {
  m: 'dimension',
  order: 'dimension',
  emb_dim: 'dimension',
  r: 'tolerance',
  tau: 'delay',
  lag: 'delay',
  n: 'power',
  scale: 'maxScale',
  scales: 'maxScale',
  nperseg: 'segment',
  n_bins: 'bins',
  corrected: 'normalize',
};
