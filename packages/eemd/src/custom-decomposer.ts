import { InputError, readSignal } from '@gold/internal';
import type { Decomposition } from './decomposition.ts';
import type { Method } from './settings.ts';

/**
 * A user's decomposition of one signal, or of one window of a causal form. It must be synchronous and return its IMFs
 * fastest first, each as long as the signal. It receives a copy, so it can neither change the input nor read later samples.
 */
export type Decomposer = (signal: Float64Array) => {
  imfs: ArrayLike<number>[];
  residue: ArrayLike<number>;
  converged?: boolean;
};

/** `Options`, with a `method` that may also be a function. */
export type WithDecomposer<Options> = Omit<Options, 'method'> & {
  /** The name of a built-in method (default `eemd`), or a {@link Decomposer}. */
  method?: Method | Decomposer;
};

/**
 * Calls `decomposer` and validates its result. The residue is recomputed as the signal less the first `maxImfs` IMFs, so
 * the parts always add up.
 */
export function runDecomposer(
  caller: string,
  decomposer: Decomposer,
  signal: Float64Array,
  maxImfs: number,
): Decomposition {
  const result = decomposer(signal.slice());
  if (!Array.isArray(result?.imfs))
    throw new InputError(`${caller}: the method function must return { imfs, residue } synchronously`);
  const readComponent = (name: string, values: ArrayLike<number>): Float64Array => {
    const component = readSignal(caller, `the method function's ${name}`, values, 0);
    if (component.length === signal.length) return component.slice();
    throw new InputError(
      `${caller}: the method function's ${name} has ${component.length} values, but its input has ${signal.length}`,
    );
  };
  readComponent('residue', result.residue);
  const imfs = result.imfs.slice(0, maxImfs).map((imf, index) => readComponent(`imfs[${index}]`, imf));
  const residue = signal.slice();
  for (const imf of imfs) for (let i = 0; i < residue.length; i++) residue[i] -= imf[i];
  return { imfs, residue, converged: result.converged !== false };
}

/** Separates a function in `method` from the options that `readSettings` takes. */
export function splitDecomposer<Options extends { method?: Method | Decomposer }>(
  options: Options,
): { decomposer?: Decomposer; builtIn: Omit<Options, 'method'> & { method?: Method } } {
  const { method } = options;
  if (typeof method === 'function') return { decomposer: method, builtIn: { ...options, method: 'emd' } };
  return { builtIn: { ...options, method } };
}
