import { InputError } from './input-error.ts';

/** Levenshtein distance. */
function computeEditDistance(left: string, right: string): number {
  let previous = Array.from({ length: right.length + 1 }, (_, index) => index);
  for (let i = 0; i < left.length; i++) {
    const current = [i + 1];
    for (let j = 0; j < right.length; j++)
      current.push(Math.min(previous[j + 1] + 1, current[j] + 1, previous[j] + Number(left[i] !== right[j])));
    previous = current;
  }
  return previous[right.length];
}

/** The candidate within half of `name`'s length in edits, ignoring case and separators, if there is one. */
export function findNearestName(name: string, candidates: readonly string[]): string | undefined {
  const normalize = (text: string): string => text.toLowerCase().replace(/[-_ ]/g, '');
  const distances = candidates.map((candidate) => computeEditDistance(normalize(name), normalize(candidate)));
  const minimum = Math.min(...distances);
  return minimum <= name.length / 2 ? candidates[distances.indexOf(minimum)] : undefined;
}

/**
 * Requires `options` to be an object, or undefined, whose keys are all in `names`. A key set to `undefined` is ignored.
 * `aliases` maps the names that other libraries use to ours, for the suggestion in the message.
 */
export function checkOptions<Options extends object>(
  caller: string,
  options: Options | undefined,
  names: readonly (keyof Options & string)[],
  aliases: Readonly<Record<string, string>> = {},
): void {
  if (options === undefined) return;
  if (typeof options !== 'object' || options === null || Array.isArray(options) || ArrayBuffer.isView(options))
    throw new InputError(`${caller}: options must be an object with the keys ${names.join(', ')}`);
  for (const [key, value] of Object.entries(options)) {
    if (value === undefined || (names as readonly string[]).includes(key)) continue;
    const nearest = names.find((name) => name === aliases[key]) ?? findNearestName(key, names);
    const suggestion = nearest ? ` Did you mean "${nearest}"?` : '';
    throw new InputError(`${caller}: unknown option "${key}".${suggestion} The options are ${names.join(', ')}`);
  }
}

/**
 * For a function without options: refuses an options object in `extra`, the argument after its last parameter. Other
 * values are ignored, such as the index that `Array.prototype.map` passes.
 */
export function checkNoOptions(caller: string, extra: unknown): void {
  if (typeof extra !== 'object' || extra === null || 'length' in extra) return;
  const unknown = Object.entries(extra).find(([, value]) => value !== undefined);
  if (unknown) throw new InputError(`${caller}: unknown option "${unknown[0]}". This function has no options`);
}
