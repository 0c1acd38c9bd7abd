import { expect, test } from 'vitest';
import { chromiumPath, watchPage, withPage } from '../../../scripts/browser.ts';
import { lexiconReport } from '../src/index.ts';

const MARKUP = '<img src=x onerror=alert(1)>';
const createTerm = (term, role, weight, z) => ({
  term,
  role,
  weight,
  evidence: {
    z,
    count: 9,
    orientation: z,
    seeds: [],
    mutualInformation: 0.01,
    labels: { negative: 2, neutral: 3, positive: 4 },
  },
  example: MARKUP,
});
const counts = { negative: 1, neutral: 2, positive: 3 };
const content = lexiconReport({
  title: MARKUP,
  summary: MARKUP,
  terms: [createTerm('upgrade', 'cue', 0.5, 3), createTerm('debt', 'factor', -2, -9), createTerm(MARKUP, 'cue', 1, 1)],
  evaluation: {
    summary: MARKUP,
    confusion: { negative: counts, neutral: counts, positive: counts },
    errors: [{ text: MARKUP, actual: 'positive', predicted: 'negative', score: -1 }],
  },
});

test("users' text is escaped everywhere", () => {
  expect(content).not.toContain(MARKUP);
  expect(content.match(/&lt;img src/g)).toHaveLength(9);
});

test.skipIf(!chromiumPath)('the terms are ordered by evidence, and can be sorted and filtered', async () => {
  await withPage(async (page) => {
    const messages = watchPage(page);
    await page.setContent(content);
    const listTerms = () => page.locator('#terms tbody tr:visible td:first-child').allTextContents();
    expect(await listTerms()).toEqual(['debt', 'upgrade', MARKUP]);
    await page.getByRole('button', { name: 'Weight' }).click();
    expect(await listTerms()).toEqual([MARKUP, 'upgrade', 'debt']);
    await page.getByRole('combobox').selectOption('positive');
    await page.getByRole('searchbox').fill('UP');
    expect(await listTerms()).toEqual(['upgrade']);
    expect(messages).toEqual([]);
  });
});
