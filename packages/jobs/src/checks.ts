import { InputError } from '@gold/internal';

export function checkFunction(caller: string, name: string, value: unknown): void {
  if (typeof value !== 'function') throw new InputError(`${caller}: ${name} must be a function, got ${typeof value}`);
}

/** Requires an identifier that is valid as a directory name and as a BullMQ queue name. */
export function checkIdentifier(caller: string, name: string, value: unknown): void {
  if (typeof value === 'string' && /^\w[\w.-]{0,199}$/.test(value)) return;
  throw new InputError(
    `${caller}: ${name} must be 1 to 200 letters, digits, underscores, dots or hyphens, got ${JSON.stringify(value)}`,
  );
}
