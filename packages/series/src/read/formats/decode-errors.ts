import { InputError, isInputError } from '@gold/internal';

/** Runs a library's decoder, and turns any exception into an input error that names the `format`. */
export async function withDecodeErrors<T>(format: string, decode: () => Promise<T>): Promise<T> {
  try {
    return await decode();
  } catch (error) {
    if (isInputError(error)) throw error;
    throw new InputError(`the ${format} is corrupt or incomplete: ${(error as Error).message}`);
  }
}
