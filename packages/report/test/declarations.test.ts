import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { dependencies } from '../package.json';

test('the published code and declarations import no package but @gold/metrics', () => {
  expect(Object.keys(dependencies)).toEqual(['@gold/metrics']);
  for (const name of ['index.js', 'index.d.ts']) {
    const text = readFileSync(new URL(`../dist/${name}`, import.meta.url), 'utf8');
    const specifiers = Array.from(
      text.matchAll(/(?:^import .*|\bimport\()['"](.+?)['"]/gm),
      ([, specifier]) => specifier,
    );
    expect(specifiers.filter((specifier) => specifier !== '@gold/metrics')).toEqual([]);
  }
});
