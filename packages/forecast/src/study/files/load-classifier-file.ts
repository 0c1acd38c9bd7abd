import { decodeText, parseJson, withErrorContext } from '@gold/internal';
import { readFileBytes } from '@gold/series/node';
import type { DatedClassifier } from '../study.ts';

/** Reads a saved classifier, and checks that it loads. */
export async function loadClassifierFile(path: string): Promise<DatedClassifier> {
  const bytes = await readFileBytes(path);
  const { loadClassifier } = await import('@gold/news-classifier');
  return withErrorContext(path, async () => {
    const saved = parseJson(await decodeText(bytes), 'the classifier') as DatedClassifier;
    (await loadClassifier(saved)).dispose();
    return saved;
  });
}
