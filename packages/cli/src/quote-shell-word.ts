/** Quotes `word` so that a POSIX shell reads it as one literal argument. */
export function quoteShellWord(word: string): string {
  return /^[\w./,:=+-]+$/.test(word) ? word : `'${word.replaceAll("'", `'\\''`)}'`;
}
