import { checkOptions, checkSameLength, readSignal } from '@gold/internal';
import { assignBins, type BinsOption, readBins } from './bins.ts';
import { computeSymbolEntropy } from './distribution.ts';
import { OPTION_ALIASES } from './option-aliases.ts';

/**
 * The mutual information in bits of two signals, H(x) + H(y) - H(x, y), with each cut into its own equal bins.
 * Independent signals give not 0 but up to about (bins - 1)² / (1.4 × length), so compare with a shuffled copy.
 *
 * @example
 * mutualInformation([0, 0, 1, 1], [5, 5, 9, 9], { bins: 2 }); // 1
 */
export function mutualInformation(x: ArrayLike<number>, y: ArrayLike<number>, options: BinsOption = {}): number {
  checkOptions('mutualInformation', options, ['bins'], OPTION_ALIASES);
  const first = readSignal('mutualInformation', 'x', x);
  const second = readSignal('mutualInformation', 'y', y);
  checkSameLength('mutualInformation', { x: first, y: second });
  const bins = readBins('mutualInformation', first.length, options);
  const rows = assignBins(first, bins);
  const columns = assignBins(second, bins);
  const cells = new Float64Array(rows.length);
  for (let i = 0; i < cells.length; i++) cells[i] = rows[i] * bins + columns[i];
  return Math.max(
    0,
    computeSymbolEntropy(rows, bins) + computeSymbolEntropy(columns, bins) - computeSymbolEntropy(cells, bins * bins),
  );
}
