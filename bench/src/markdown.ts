import { mean } from '@gold/internal';

export type Row = (string | number)[];

/** A Markdown table. The first `labels` columns are aligned left, and the others right. */
export function table(header: string[], rows: Row[], labels: number = 1): string {
  const alignment = header.map((_, i) => (i < labels ? '---' : '--:'));
  return [header, alignment, ...rows].map((cells) => `| ${cells.join(' | ')} |`).join('\n');
}

export const count = (value: number): string => value.toLocaleString('en');

/** Three significant digits, or nothing. */
export function formatRounded(value: number | undefined, unit: string = ''): string {
  return value ? value.toLocaleString('en', { maximumSignificantDigits: 3 }) + unit : '';
}

/** The mean and the range of a figure over the seeds. */
export function spread(values: number[]): string {
  return `${mean(values).toFixed(3)} (${Math.min(...values).toFixed(3)} to ${Math.max(...values).toFixed(3)})`;
}
