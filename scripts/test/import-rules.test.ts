import { expect, test } from 'vitest';
import { findImportViolation } from '../import-rules.ts';

test.each([
  ['eemd', '@gold/hurst', false, true],
  ['eemd', '../assembly/sift.js', false, true],
  ['cli', '@gold/forecast/node', false, true],
  ['report', '@gold/forecast', true, true],
  ['report', '@gold/forecast', false, false],
  ['hurst', '@gold/eemd', true, false],
  ['series', '@gold/forecast/node', false, false],
  ['metrics', '@tensorflow/tfjs-core', false, false],
  ['hurst', '../../eemd/src/index.js', false, false],
  ['unlisted', 'zod', false, false],
])('%s importing %s (types only: %s) is allowed: %s', (owner, specifier, typeOnly, allowed) => {
  expect(findImportViolation(`packages/${owner}/src/index.ts`, specifier, typeOnly) === undefined).toBe(allowed);
});
