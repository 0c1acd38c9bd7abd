import { findNearestName, InputError } from '@gold/internal';

/** Named implementations of one interface. Names are matched in any letter case. */
export interface Registry<Entry extends { name: string }> {
  /** Adds an entry, or replaces the program's earlier one of that name. */
  register(entry: Entry): void;
  has(name: string): boolean;
  /** @param option the setting that names the entry, for the error */
  get(name: string, option: string): Entry;
  /** Only these exist on other threads and machines. */
  isBuiltIn(name: string): boolean;
}

/**
 * @param kind what the entries are, such as "feature"
 * @param methods the functions that a registered entry must have
 */
export function createRegistry<Entry extends { name: string }>(
  kind: string,
  methods: (keyof Entry & string)[],
  builtIn: readonly Entry[] = [],
): Registry<Entry> {
  const entries = new Map(builtIn.map((entry) => [entry.name, entry]));
  const isBuiltIn = (name: string): boolean => builtIn.some((entry) => entry.name === name.toLowerCase());
  return {
    isBuiltIn,
    has: (name) => entries.has(name.toLowerCase()),
    register(entry) {
      if (typeof entry?.name !== 'string' || entry.name === '') throw new InputError(`a ${kind} must have a name`);
      if (isBuiltIn(entry.name)) throw new InputError(`the ${kind} "${entry.name}" is built in; choose another name`);
      const missing = methods.find((method) => typeof entry[method] !== 'function');
      if (missing) throw new InputError(`the ${kind} "${entry.name}" must have a function ${missing}`);
      entries.set(entry.name.toLowerCase(), entry);
    },
    get(name, option) {
      const entry = entries.get(name.toLowerCase());
      if (entry) return entry;
      const names = [...entries.keys()];
      const nearest = findNearestName(name, names);
      const choices = names.length > 0 ? `choose from ${names.join(', ')}, or ` : '';
      throw new InputError(
        `${option}: there is no ${kind} "${name}"; ${choices}register it first (--plugin)${nearest ? `. Did you mean "${nearest}"?` : ''}`,
      );
    },
  };
}
