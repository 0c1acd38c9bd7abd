import { InputError } from './input-error.ts';

/** `JSON.parse`, with an input error that says what `subject`, such as "the study", is not. */
export function parseJson(text: string, subject: string, reviver?: Parameters<typeof JSON.parse>[1]): unknown {
  try {
    return JSON.parse(text, reviver);
  } catch (error) {
    throw new InputError(`${subject} is not valid JSON: ${(error as Error).message}`);
  }
}
