import type { Analysis, Statement } from './analyze-text.ts';
import { computeContributions, sumAmounts } from './compute-contributions.ts';
import { labelOf } from './sentiment-index.ts';
import { type ClauseScore, createClauseScore, createTermScore, type TextScore } from './text-score.ts';

/** The score of an analysed text by the rules alone, with each polar word's part. */
export function scoreByRules(text: string, analysis: Analysis): TextScore {
  const contributions = computeContributions(analysis);
  const amounts = new Map<Statement, number>();
  for (const { statement, amount } of contributions) amounts.set(statement, amount);
  const clauses: ClauseScore[] = [];
  for (const { statements } of analysis.sentences) {
    for (let i = 0; i < statements.length; i++) {
      const statement = statements[i];
      if (i === 0 || statement.clause !== statements[i - 1].clause)
        clauses.push(createClauseScore(text, statement.clause));
      const amount = amounts.get(statement) ?? 0;
      const clause = clauses[clauses.length - 1];
      clause.score += amount;
      clause.terms.push(createTermScore(text, statement, amount));
    }
  }
  const score = sumAmounts(contributions);
  return { score, label: labelOf(score), relevant: analysis.isRelevant, clauses };
}
