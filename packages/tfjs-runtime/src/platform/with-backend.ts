import { engine, setBackend } from '@tensorflow/tfjs-core';

/**
 * Returns a function that restores the program's backend to its current state: active, still starting, or not yet chosen.
 * `setBackend` cannot return to the last two, so the engine's fields are assigned directly.
 */
export function saveBackendState(): () => void {
  const state = engine() as unknown as Record<string, unknown>;
  const { backendName, backendInstance, pendingBackendInit, profiler } = state;
  return () => void Object.assign(state, { backendName, backendInstance, pendingBackendInit, profiler });
}

/** Runs synchronous work on a backend that has already started, and leaves the program's own as it was. */
export function withBackend<T>(name: string, work: () => T): T {
  const restore = saveBackendState();
  Object.assign(engine(), { pendingBackendInit: null });
  // This takes effect at once, since the backend has already started.
  void setBackend(name);
  try {
    return work();
  } finally {
    restore();
  }
}
