import { extent, InputError } from '@gold/internal';

const [MIN_SPREAD, MAX_SPREAD] = [1e-100, 1e100];

/** For models that hold squares of the values, which would silently overflow or vanish beyond these limits. */
export function checkSpread(caller: string, name: string, values: Float64Array): void {
  const { min, max } = extent(values);
  const spread = max - min;
  if (spread === 0 || (spread >= MIN_SPREAD && spread <= MAX_SPREAD)) return;
  throw new InputError(`${caller}: ${name} spans ${spread}, outside ${MIN_SPREAD} to ${MAX_SPREAD}; change its unit`);
}
