import { checkFinite, checkInteger, checkNumber, checkOptions, InputError } from '@gold/internal';
import type { Decomposer } from './custom-decomposer.ts';
import type { Trailing } from './trailing.ts';

type StreamKind = 'decomposer' | 'denoiser';

/** The whole state of a stream, as plain data that survives JSON. */
export interface SavedStream {
  formatVersion: 1;
  kind: StreamKind;
  /** Every option, defaults included, so that a later release resumes with the same ones. A function's `method` is `custom`. */
  options: Record<string, unknown>;
  /** The number of samples pushed so far. */
  sampleCount: number;
  /** The latest samples, oldest first, up to one window. */
  samples: number[];
}

export interface ResumeOptions {
  /** The stream's own decomposition function, which cannot be saved. Only for a stream that had one. */
  method?: Decomposer;
}

/** Takes one sample at a time, and gives exactly what the whole-array form gives at that index. */
export interface CausalStream<Point> {
  /** Whether a full window has been received. Until then samples pass through. */
  readonly ready: boolean;
  /** The number of samples pushed so far, those before a save included. */
  readonly sampleCount: number;
  push(value: number): Point;
  /** A snapshot, from which `resumeDecomposer` or `resumeDenoiser` continues with the same results. */
  save(): SavedStream;
}

export function createStream<Point>(
  caller: string,
  kind: StreamKind,
  trailing: Trailing<Point, unknown>,
  state: Pick<SavedStream, 'sampleCount' | 'samples'> = { sampleCount: 0, samples: [] },
): CausalStream<Point> {
  const { window } = trailing;
  const recent = new Float64Array(window);
  let { sampleCount } = state;
  recent.set(state.samples, window - state.samples.length);
  return {
    get ready() {
      return sampleCount >= window;
    },
    get sampleCount() {
      return sampleCount;
    },
    push(value) {
      checkNumber(caller, `sample ${sampleCount}`, value);
      recent.copyWithin(0, 1)[window - 1] = value;
      return ++sampleCount >= window ? trailing.compute(recent) : trailing.passThrough(value);
    },
    save: () => ({
      formatVersion: 1,
      kind,
      options: structuredClone(trailing.options),
      sampleCount,
      samples: [...recent.subarray(Math.max(0, window - sampleCount))],
    }),
  };
}

/** Validates a saved stream and continues it. `createTrailing` must refuse unknown and invalid options. */
export function resumeStream<Point>(
  caller: string,
  kind: StreamKind,
  saved: SavedStream,
  options: ResumeOptions,
  createTrailing: (options: object) => Trailing<Point, unknown>,
): CausalStream<Point> {
  checkOptions(caller, options, ['method']);
  if (saved?.kind !== kind || typeof saved.options !== 'object' || saved.options === null)
    throw new InputError(`${caller}: saved must be the result of a ${kind}'s save()`);
  if (saved.formatVersion !== 1)
    throw new InputError(`${caller}: saved.formatVersion is ${saved.formatVersion}, but this release reads 1`);
  const { method } = options;
  const isCustom = saved.options.method === 'custom';
  if (isCustom ? typeof method !== 'function' : method !== undefined)
    throw new InputError(
      isCustom
        ? `${caller}: the stream had a function as its method; pass the same function as the option method`
        : `${caller}: the option method must be left out, since the stream uses "${saved.options.method}"`,
    );
  const trailing = createTrailing(isCustom ? { ...saved.options, method } : saved.options);
  checkInteger(caller, 'saved.sampleCount', saved.sampleCount, 0);
  checkFinite(caller, 'saved.samples', saved.samples, 0);
  const expected = Math.min(saved.sampleCount, trailing.window);
  if (saved.samples.length !== expected)
    throw new InputError(`${caller}: saved.samples has ${saved.samples.length} values, but must have ${expected}`);
  return createStream(caller, kind, trailing, saved);
}
