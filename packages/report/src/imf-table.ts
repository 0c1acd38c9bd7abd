import type { TextTable } from './text-table.ts';

export interface DescribedImf {
  values: Float64Array;
  period: number;
  hurst: number;
  entropy: number;
  verdict: string;
  reason: string;
}

/** Each IMF's mean period, Hurst exponent, sample entropy and verdict. */
export function imfTable({ imfs }: { imfs: DescribedImf[] }): TextTable {
  const formatFixed = (value: number, digits: number): string => (Number.isFinite(value) ? value.toFixed(digits) : '-');
  return {
    header: ['IMF', 'Period', 'Hurst', 'Entropy', 'Verdict', 'Reason'],
    rows: imfs.map((imf, k) => [
      String(k + 1),
      formatFixed(imf.period, 1),
      formatFixed(imf.hurst, 3),
      formatFixed(imf.entropy, 3),
      imf.verdict,
      imf.reason,
    ]),
    textColumns: [4, 5],
  };
}
