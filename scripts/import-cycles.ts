/** One import, with both files given as paths from the root. */
export interface ImportEdge {
  importer: string;
  imported: string;
}

/** The two entries of the deepest directory that holds both files: each is the file itself or a directory above it. */
function findSiblings({ importer, imported }: ImportEdge): [string, string] {
  const [from, to] = [importer.split('/'), imported.split('/')];
  const depth = from.findIndex((segment, i) => segment !== to[i]) + 1 || from.length;
  return [from.slice(0, depth).join('/'), to.slice(0, depth).join('/')];
}

/** For each file or directory, the siblings that it imports, each with the first import that does so. */
type Graph = Map<string, Map<string, ImportEdge>>;

/** Searches breadth first, and returns the nodes in order with the import that leaves each. */
function findShortestCycle(graph: Graph, start: string): Map<string, ImportEdge> | undefined {
  const paths = new Map([[start, new Map<string, ImportEdge>()]]);
  for (const [node, path] of paths) {
    for (const [next, edge] of graph.get(node) ?? []) {
      const extendedPath = new Map([...path, [node, edge]]);
      if (next === start) return extendedPath;
      if (!paths.has(next)) paths.set(next, extendedPath);
    }
  }
  return undefined;
}

/**
 * Describes the import cycles among the entries of each directory, where a subdirectory counts as one module with all
 * of its files. Every cycle between files is such a cycle in the deepest directory that holds them all.
 */
export function findImportCycles(edges: ImportEdge[]): string[] {
  const graph: Graph = new Map();
  for (const edge of edges) {
    const [from, to] = findSiblings(edge);
    graph.getOrInsert(from, new Map()).getOrInsert(to, edge);
  }
  const descriptions = new Map<string, string>();
  for (const start of graph.keys()) {
    const cycle = findShortestCycle(graph, start);
    if (!cycle) continue;
    const imports = Array.from(cycle.values(), ({ importer, imported }) => `\n  ${importer} imports ${imported}`);
    const description = `import cycle: ${[...cycle.keys(), start].join(' -> ')}${imports.join('')}`;
    descriptions.getOrInsert([...cycle.keys()].sort().join(), description);
  }
  return [...descriptions.values()];
}
