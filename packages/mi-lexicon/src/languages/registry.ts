import { checkChoice, checkNoOptions, InputError } from '@gold/internal';
import { LANGUAGES, type Language, type LanguagePack } from './language.ts';
import { importPack, requirePack } from './platform.ts';

const packs: Partial<Record<Language, LanguagePack>> = {};

/**
 * Loads the word lists and the segmenter of a language ahead of use. Node does that by itself on first use; a
 * browser, or a program bundled into one file, must await this first.
 */
export async function loadLanguage(language: Language): Promise<void> {
  checkNoOptions('loadLanguage', arguments[1]);
  checkChoice('loadLanguage', 'language', language, LANGUAGES);
  if (isLoaded(language)) return;
  const pack = await importPack(language);
  packs[language] ??= pack;
}

export function isLoaded(language: Language): boolean {
  return Object.hasOwn(packs, language);
}

export function getLanguagePack(caller: string, language: Language): LanguagePack {
  checkChoice(caller, 'language', language, LANGUAGES);
  const pack = packs[language] ?? requirePack(language);
  if (!pack) throw new InputError(`${caller}: '${language}' is not loaded; await loadLanguage('${language}') first`);
  packs[language] = pack;
  return pack;
}
