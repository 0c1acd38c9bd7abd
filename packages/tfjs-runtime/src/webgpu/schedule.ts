import type { Address } from '../program/operations.ts';
import type { Invocation } from './kernels/kernel.ts';

/**
 * Groups invocations into dispatches, each of one pipeline and of independent invocations. Each goes as late as it can,
 * which gathers all weight gradients just before the one dispatch of the optimizer.
 */
export function scheduleInvocations(
  invocations: Invocation[],
  findBlock: (address: Address) => number,
): Invocation[][] {
  // Both the dispatches and the invocations are visited from last to first.
  const dispatches: Invocation[][] = [];
  const [earliestRead, earliestWrite] = [new Map<number, number>(), new Map<number, number>()];
  for (const invocation of invocations.toReversed()) {
    const { kernel, args, pipeline } = invocation;
    const [reads, writes] = [kernel.reads, kernel.writes].map((names) =>
      names.flatMap((name) => (args[name] ? findBlock(args[name]) : [])),
    );
    const conflicts = [
      ...reads.map((block) => earliestWrite.get(block)),
      ...writes.map((block) => earliestRead.get(block)),
    ];
    let index = 1 + Math.max(-1, ...conflicts.map((conflict) => conflict ?? -1));
    while (index < dispatches.length && dispatches[index][0].pipeline !== pipeline) index++;
    dispatches[index] ??= [];
    dispatches[index].push(invocation);
    for (const block of reads) earliestRead.set(block, Math.max(index, earliestRead.get(block) ?? 0));
    for (const block of writes) earliestWrite.set(block, Math.max(index, earliestWrite.get(block) ?? 0));
  }
  return dispatches.reverse();
}
