import { fusedPinball, fusedSquaredError, type Loss, meanOverParts } from '@gold/tfjs-runtime';
import type { QrlstmConfig } from './config.ts';

/** The training loss, and the factor that converts it to the units of `y`, given the targets' scale. */
export function createObjective(
  { loss, quantiles, horizons }: QrlstmConfig,
  scale: number,
): { loss: Loss; unit: number } {
  if (loss === 'squared') return { loss: fusedSquaredError, unit: scale * scale };
  return { loss: meanOverParts(fusedPinball(quantiles), horizons), unit: scale };
}
