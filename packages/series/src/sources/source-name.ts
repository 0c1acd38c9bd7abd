import { InputError } from '@gold/internal';

const PROVIDERS = ['yahoo', 'fred', 'cboe', 'sge', 'google-news'] as const;

export type Provider = (typeof PROVIDERS)[number];

/** Splits a source such as `yahoo:GC=F` into its provider and its symbol or query. */
export function parseSource(text: string): { provider: Provider; symbol: string } {
  const [, name = '', symbol] = /^([\w-]+):\s*(\S.*)$/.exec(text.trim()) ?? [];
  const provider = PROVIDERS.find((known) => known === name.toLowerCase());
  if (!provider)
    throw new InputError(`"${text}" is not a source; write one of ${PROVIDERS.join(', ')}, a colon and a symbol`);
  return { provider, symbol };
}
