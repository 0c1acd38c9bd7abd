import { InputError } from '@gold/internal';

/** Far deeper than any study, and far below the depth at which the parser's recursion overflows the stack. */
const MAX_DEPTH = 100;

/**
 * Parses JSON that may have comments and trailing commas. A repeated key is an error, since its last value would
 * silently replace the first.
 *
 * @param subject what the text is, such as "the study"
 */
export async function parseJsonc(text: string, subject: string): Promise<unknown> {
  const { parse, printParseErrorCode, visit } = await import('jsonc-parser');
  const options = { allowTrailingComma: true };
  const keysByDepth: Set<string>[] = [];
  function enterContainer(): void {
    if (keysByDepth.push(new Set()) > MAX_DEPTH)
      throw new InputError(`${subject} is nested over ${MAX_DEPTH} levels deep`);
  }
  const leaveContainer = (): void => void keysByDepth.pop();
  visit(
    text,
    {
      onObjectBegin: enterContainer,
      onArrayBegin: enterContainer,
      onObjectEnd: leaveContainer,
      onArrayEnd: leaveContainer,
      onObjectProperty(key, _offset, _length, line): void {
        const keys = keysByDepth[keysByDepth.length - 1];
        if (keys.has(key)) throw new InputError(`line ${line + 1}: the key "${key}" is repeated`);
        keys.add(key);
      },
      onError(code, offset, length, line, character): void {
        const cause = printParseErrorCode(code)
          .replace(/\B[A-Z]/g, ' $&')
          .toLowerCase();
        const token = text.slice(offset, offset + Math.min(length, 40));
        const remedy = token.includes('\\') ? '; in a path, write / or \\\\' : '';
        throw new InputError(
          `${subject} is not valid JSON: ${cause} on line ${line + 1}, column ${character + 1}${token && `, at ${token}`}${remedy}`,
        );
      },
    },
    options,
  );
  return parse(text, undefined, options);
}
