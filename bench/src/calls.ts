import { count, formatRounded, type Row } from './markdown.ts';
import { formatTimeTable, measureBestTime } from './measure.ts';

/** Calls to time, by the name of their function. */
export type Calls = Record<string, () => unknown>;

/** The named functions of a library, each called with the same arguments. */
export function createCalls<Name extends string, Args extends unknown[]>(
  library: Record<NoInfer<Name>, (...args: NoInfer<Args>) => unknown>,
  names: Name[],
  ...args: Args
): Calls {
  return Object.fromEntries(names.map((name) => [name, () => library[name](...args)]));
}

/** The best of as many runs as fit into about half a second. */
async function timeCall(call: () => unknown): Promise<number> {
  const first = await measureBestTime(call, 1);
  return Math.min(first, await measureBestTime(call, Math.min(300, Math.floor(500 / first))));
}

/** A table of the times of the calls that `createSizedCalls` gives for each size. */
export async function timeCallsBySize(
  unit: string,
  sizes: number[],
  createSizedCalls: (size: number) => Calls | Promise<Calls>,
): Promise<string> {
  const rows = new Map<string, Row>();
  for (const size of sizes) {
    for (const [name, call] of Object.entries(await createSizedCalls(size)))
      rows.set(name, [...(rows.get(name) ?? [`\`${name}\``]), formatRounded(await timeCall(call))]);
  }
  return formatTimeTable(['Function', ...sizes.map((size) => `${count(size)} ${unit}, ms`)], [...rows.values()]);
}
