// How Node loads a language. The browser build has `browser-platform.ts` in place of this file.
import { createRequire } from 'node:module';
import type { Language, LanguagePack } from './language.ts';

/** `#en` and `#zh` are the built packs, named under `imports` in package.json. */
export function requirePack(language: Language): LanguagePack | undefined {
  return createRequire(import.meta.url)(`#${language}`).pack;
}

export async function importPack(language: Language): Promise<LanguagePack> {
  return (await (language === 'en' ? import('./english/pack.ts') : import('./chinese/node.ts'))).pack;
}
