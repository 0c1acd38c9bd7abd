const MAX_CHOICES = 20;

/** A cell for a message: quoted, and truncated if it is long. */
export function quoteCell(cell: string): string {
  return JSON.stringify(cell.length > 40 ? `${cell.slice(0, 40)}…` : cell);
}

/** The values that an option accepts, for a message. They are never truncated, so each can be pasted. */
export function listChoices(
  choices: string[],
  format: (choice: string, index: number) => string = (choice) => `"${choice}"`,
): string {
  return choices.slice(0, MAX_CHOICES).map(format).join(', ') + (choices.length > MAX_CHOICES ? ', …' : '');
}

/** The note on the rows at `lines` that were left out, or no note if there are none. */
export function describeOmittedRows(reason: string, lines: number[]): string[] {
  return lines.length > 0 ? [`Rows with ${reason} left out: ${lines.length}, first on line ${lines[0]}.`] : [];
}
