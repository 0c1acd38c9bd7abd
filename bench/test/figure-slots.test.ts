import { readdirSync } from 'node:fs';
import { expect, test } from 'vitest';
import { findSlots } from '../src/figure-slots.ts';

test('each figure has one slot in the docs, and each slot has been filled by one', async () => {
  const names = [];
  for (const file of readdirSync(new URL('../src/figures', import.meta.url))) {
    const name = file.replace('.ts', '');
    const { figures } = await import(`../src/figures/${name}.ts`);
    names.push(...Object.keys(figures).map((key) => `${name}/${key}`));
  }
  const filled = findSlots().filter(({ text }) => text.trim());
  expect(filled.map(({ figure }) => figure).sort()).toEqual(names.sort());
});
