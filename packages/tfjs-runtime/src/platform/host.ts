/** A module of Node's, reached unseen by bundlers. Undefined in a browser. */
export const getNodeModule: typeof process.getBuiltinModule = (name: string) =>
  globalThis.process?.getBuiltinModule?.(name) as never;

export function isNode(): boolean {
  return Boolean(getNodeModule('node:process'));
}

/** Imports an optional peer in Node. Bundlers leave it out. */
export function importPeer<Exports>(name: string): Promise<Exports> {
  return import(/* @vite-ignore */ /* webpackIgnore: true */ name);
}

/** Resolves in a later macrotask. It prefers `setImmediate`, since a timer waits at least a millisecond. */
export function yieldToEventLoop(): Promise<void> {
  const { setImmediate: schedule = setTimeout } = globalThis as { setImmediate?: (callback: () => void) => unknown };
  return new Promise((resolve) => schedule(() => resolve()));
}
