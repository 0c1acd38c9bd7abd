import type { Role } from '../study.ts';
import type { AlignedInput } from './as-of-table.ts';

export function findInputByRole(inputs: AlignedInput[], role: Role): AlignedInput | undefined {
  return inputs.find((input) => input.role === role);
}
