import { checkFinite, InputError } from '@gold/internal';
import { countOutputsPerHorizon, type QrlstmConfig } from './config.ts';
import type { Offset, TargetScaling } from './target-scaling.ts';

/** Requires an offset of the predictions' shape or none, whichever the first fit, which learned `targets`, had. */
export function checkOffset(
  caller: string,
  offset: Offset,
  rowCount: number,
  config: QrlstmConfig,
  targets: TargetScaling | undefined,
): void {
  if (targets && !targets.base !== Boolean(offset)) {
    const state = offset ? 'without an offset, so it takes none' : 'with an offset, so it needs one';
    throw new InputError(`${caller}: the model was fitted ${state}`);
  }
  if (offset === undefined) return;
  checkFinite(caller, 'offset', offset, 0);
  const { horizons, quantiles } = config;
  if (offset.length === rowCount * horizons * countOutputsPerHorizon(config)) return;
  const shape = [`${rowCount} rows`];
  if (horizons > 1) shape.push(`${horizons} horizons`);
  if (quantiles.length > 0) shape.push(`${quantiles.length} quantiles`);
  throw new InputError(`${caller}: offset has ${offset.length} values, but needs ${shape.join(' × ')}`);
}
