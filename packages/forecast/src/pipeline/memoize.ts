/** Returns the earlier result for the same dependencies, which are compared by identity, or else computes it. */
export type Memoize = <Result>(dependencies: readonly unknown[], compute: () => Result) => Result;

interface CacheNode {
  children: Map<unknown, CacheNode>;
  entry?: { result: unknown };
}

/** A cache through which the folds and models of one run share their work. */
export function createMemoize(): Memoize {
  const root: CacheNode = { children: new Map() };
  return <Result>(dependencies: readonly unknown[], compute: () => Result): Result => {
    let node = root;
    for (const key of dependencies) node = node.children.getOrInsertComputed(key, () => ({ children: new Map() }));
    node.entry ??= { result: compute() };
    return node.entry.result as Result;
  };
}
