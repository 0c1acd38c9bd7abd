import { checkOptions } from '@gold/internal';
import type { Lexicon } from '@gold/mi-lexicon';
import type { LexiconJob } from '../../pipeline/job.ts';
import type { Study } from '../../study/study.ts';

/** With fewer distinct returns, the held-out check of `buildLexicon` has too few independent outcomes. */
const MIN_RETURN_COUNT = 30;

/** A lexicon for each language among `texts`: learned from their labels if there are enough, and else grown. */
export async function buildLexicons({ texts, labels, subject = 'gold' }: LexiconJob): Promise<Lexicon[]> {
  const { buildLexicon, detectLanguage } = await import('@gold/mi-lexicon');
  const selectTexts = (indices: number[]): string[] => indices.map((i) => texts[i]);
  return [...Map.groupBy(texts.keys(), (i) => detectLanguage(texts[i]))].map(([language, indices]) => {
    const labelled = indices.filter((i) => Number.isFinite(labels?.[i]));
    const returns = labelled.map((i) => labels?.[i] ?? 0);
    return new Set(returns).size >= MIN_RETURN_COUNT
      ? buildLexicon(selectTexts(labelled), { language, subject, labels: returns })
      : buildLexicon(selectTexts(indices), { language, subject });
  });
}

/** Scores each text in its own language: by the classifier, or else by the given lexicon or the built-in one. */
export async function scoreTexts(
  texts: string[],
  options: Pick<Study, 'subject' | 'classifier' | 'lexicons'> = {},
): Promise<Float64Array> {
  checkOptions('scoreTexts', options, ['subject', 'classifier', 'lexicons']);
  const { subject, classifier, lexicons = [] } = options;
  const { baseLexicon, detectLanguage, scoreText } = await import('@gold/mi-lexicon');
  const scores = new Float64Array(texts.length);
  for (const [language, indices] of Map.groupBy(texts.keys(), (i) => detectLanguage(texts[i]))) {
    let groupScores: number[];
    if (classifier?.config.language === language) {
      const model = await (await import('@gold/news-classifier')).loadClassifier(classifier);
      groupScores = await model.score(indices.map((i) => texts[i])).finally(() => model.dispose());
    } else {
      const lexicon =
        lexicons.find((candidate) => candidate.language === language) ?? baseLexicon(language, { subject });
      groupScores = indices.map((i) => scoreText(texts[i], lexicon).score);
    }
    for (const [k, i] of indices.entries()) scores[i] = groupScores[k];
  }
  return scores;
}
