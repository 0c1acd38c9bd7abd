import { align } from '../table/align.ts';
import type { Protocol } from './protocol.ts';

/** The default protocol: everything behind a forecast uses only what was known when it was issued. */
export const CAUSAL: Protocol = {
  name: 'causal',
  lookAhead: false,
  align,
  countLabelledRows: (refit, horizon) => refit - horizon + 1,
};
