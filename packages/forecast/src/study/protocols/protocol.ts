import type { Study } from '../study.ts';
import type { AsOfTable } from '../table/as-of-table.ts';

/** The rules by which a study's files become rows, and by which those rows may be used. */
export interface Protocol {
  name: string;
  /**
   * Whether it uses the future. The whole series is then decomposed at once, the split is fixed, no stage is checked,
   * every output is labelled, and it only backtests.
   */
  lookAhead: boolean;
  /** Joins the inputs to the target, and deals with gaps. */
  align(study: Study): AsOfTable;
  /** How many rows, counted from the first, may be trained on at a refit. */
  countLabelledRows(refit: number, horizon: number): number;
}
