import { checkFinite, checkInteger, InputError } from '@gold/internal';

export interface ScalesOption {
  /** The lags or window lengths to fit over: at least two increasing integers, up to half the length. */
  scales?: ArrayLike<number>;
}

/** The lags from `first` to `last`, but none past a quarter of the length. */
export function listLags(first: number, last: number, length: number): number[] {
  const lags: number[] = [];
  for (let lag = first; lag <= Math.min(last, length / 4); lag++) lags.push(lag);
  return lags;
}

/** Window lengths that grow by a fifth from `first`, up to a tenth of the length; further in a short signal. */
export function listWindows(first: number, length: number): number[] {
  const last = Math.max(length / 10, Math.min(length / 2 - 1, 2 * first));
  const windows = [first];
  for (let size = first; size <= last; size *= 1.2) {
    if (Math.floor(size) > windows[windows.length - 1]) windows.push(Math.floor(size));
  }
  return windows;
}

/** Checks scales that the caller gave. */
export function readScales(caller: string, scales: ArrayLike<number>, smallest: number, length: number): number[] {
  checkFinite(caller, 'scales', scales, 2);
  return Array.from(scales, (scale, i) => {
    checkInteger(caller, `scales[${i}]`, scale, smallest, Math.floor(length / 2));
    if (i > 0 && scale <= scales[i - 1])
      throw new InputError(`${caller}: scales must be strictly increasing, but ${scale} follows ${scales[i - 1]}`);
    return scale;
  });
}
