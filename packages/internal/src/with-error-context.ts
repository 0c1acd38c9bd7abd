import { InputError, isInputError } from './input-error.ts';

/** Runs `work`, putting `context` (a file, a key) in front of the message of any input error. */
export async function withErrorContext<T>(context: string, work: () => T | Promise<T>): Promise<T> {
  try {
    return await work();
  } catch (error) {
    throw isInputError(error) ? new InputError(`${context}: ${error.message}`) : error;
  }
}
