import { fstatSync, writeFileSync } from 'node:fs';
import type { StageUsage } from '@gold/forecast';
import type { TextTable } from '@gold/report';

/** Text from a user's file, with no control characters that a terminal would obey. */
export function replaceControlCharacters(text: string): string {
  return text.replace(/\p{Cc}/gu, ' ');
}

/** Writes to standard output. A failure is an `error` event of `process.stdout`. */
export function printText(text: string): void {
  if (!fstatSync(process.stdout.fd).isFile()) return void process.stdout.write(text);
  // For a regular file, Node's stream ignores a partial write, so a full disk would truncate the output silently.
  try {
    writeFileSync(process.stdout.fd, Buffer.from(text));
  } catch (error) {
    process.stdout.emit('error', error);
  }
}

/** Prints groups of lines with a blank line between them, skipping empty groups. */
export function printSections(...groups: string[][]): void {
  const blocks = groups
    .filter((lines) => lines.length > 0)
    .map((lines) => lines.map(replaceControlCharacters).join('\n'));
  printText(`${blocks.join('\n\n')}\n`);
}

export function printJson(value: unknown): void {
  printText(`${JSON.stringify(value, null, 2)}\n`);
}

export function formatTable({ header, rows, textColumns }: TextTable): string[] {
  if (rows.length === 0) return [];
  const widths = header.map((name, i) => rows.reduce((width, row) => Math.max(width, row[i].length), name.length));
  const pad = (cell: string, i: number): string =>
    textColumns.includes(i) ? cell.padEnd(widths[i]) : cell.padStart(widths[i]);
  return [header, ...rows].map((row) => row.map(pad).join('  ').trimEnd());
}

/** One line for each model that has more than one stage. */
export function formatStages(stages: Pick<StageUsage, 'model' | 'name' | 'used'>[]): string[] {
  return [...Map.groupBy(stages, ({ model }) => model)].flatMap(([model, own]) => {
    const [used, unused] = [true, false].map((isUsed) =>
      own.flatMap((stage) => (stage.used === isUsed ? [stage.name] : [])),
    );
    const remark = unused.length > 0 ? ` Left out by their checks: ${unused.join(', ')} (--stages all uses them).` : '';
    return own.length > 1 ? [`Stages of ${model}: ${used.join(', ')}.${remark}`] : [];
  });
}

export function formatNotes(notes: string[]): string[] {
  return notes.map((note) => `Note: ${note}`);
}

/** Notes on standard error, for commands whose output is data to be piped. */
export function logNotes(notes: string[]): void {
  for (const line of formatNotes(notes)) console.error(replaceControlCharacters(line));
}
