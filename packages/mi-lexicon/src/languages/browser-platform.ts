import type { Language, LanguagePack } from './language.ts';

/** A browser cannot load anything synchronously. */
export function requirePack(_language: Language): LanguagePack | undefined {
  return undefined;
}

export async function importPack(language: Language): Promise<LanguagePack> {
  if (language === 'en') return (await import('./english/pack.ts')).pack;
  const [jieba, { createChinesePack }] = await Promise.all([import('jieba-wasm/web'), import('./chinese/pack.ts')]);
  await jieba.default();
  return createChinesePack((text) => jieba.cut(text, false));
}
