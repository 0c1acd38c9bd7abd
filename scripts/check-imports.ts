// Checks the direction of every import in the packages' source, and that no imports form a cycle.
import { readFileSync } from 'node:fs';
import { posix } from 'node:path';
import ts from 'typescript';
import { findImportCycles, type ImportEdge } from './import-cycles.ts';
import { findImportViolation } from './import-rules.ts';

const violations: string[] = [];
const edges: ImportEdge[] = [];
for (const file of ts.sys.readDirectory('packages', ['.ts'], undefined, ['*/src', '*/assembly'])) {
  const text = readFileSync(file, 'utf8');
  const isKernel = file.split('/')[2] === 'assembly';
  for (const { fileName: specifier, pos } of ts.preProcessFile(text, true, true).importedFiles) {
    // AssemblyScript's imports have no extension.
    if (specifier.startsWith('.'))
      edges.push({ importer: file, imported: posix.join(file, '..', specifier.replace(/(\.[jt]s)?$/, '.ts')) });
    // A kernel may include the shared kernels of `@gold/internal` by their relative path.
    if (isKernel) continue;
    const typeOnly = text.startsWith('import type', text.lastIndexOf('import', pos));
    const violation = findImportViolation(file, specifier, typeOnly);
    if (violation) violations.push(`${file}: '${specifier}': ${violation}`);
  }
}
violations.push(...findImportCycles(edges));
for (const violation of violations) console.error(violation);
if (violations.length > 0) process.exitCode = 1;
