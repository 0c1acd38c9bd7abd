const CODE = 'GOLD_BAD_INPUT';

/** An error in the input. Its message names the cause and its location, and can be shown to a user. */
export class InputError extends Error {
  readonly code: string = CODE;
}

/** Each package bundles its own copy of the class, and threads pass copies, so the code is what identifies it. */
export function isInputError(error: unknown): error is InputError {
  return (error as { code?: unknown } | null | undefined)?.code === CODE;
}
