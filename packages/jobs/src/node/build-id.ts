import { createHash, type Hash } from 'node:crypto';
import { readdirSync, readFileSync } from 'node:fs';
import { createRequire, findPackageJSON } from 'node:module';
import { dirname, join } from 'node:path';

function hashPackage(hash: Hash, name: string, importer: string | URL, visited: Set<string>): void {
  if (visited.has(name)) return;
  visited.add(name);
  const entry = createRequire(importer).resolve(name);
  const files = readdirSync(dirname(entry)).filter((file) => /\.[cm]?js$/.test(file));
  for (const file of files.sort()) hash.update(readFileSync(join(dirname(entry), file)));
  const scope = /^@[^/]+\//.exec(name)?.[0];
  if (!scope) return;
  const { dependencies = {} } = JSON.parse(readFileSync(findPackageJSON(entry, entry) as string, 'utf8'));
  for (const dependency of Object.keys(dependencies))
    if (dependency.startsWith(scope)) hashPackage(hash, dependency, entry, visited);
}

/**
 * Identifies the code that computes a result, which a version number would not follow between releases. It covers
 * Node's major version (whose arithmetic differs in the last bit), the JavaScript files in the directory of the module
 * `specifier`, and for a scoped package those of its dependencies in the same scope.
 *
 * @param importer the file from which `specifier` is resolved, usually `import.meta.url`
 */
export function computeBuildId(specifier: string, importer: string | URL): string {
  const hash = createHash('sha256');
  hashPackage(hash, specifier, importer, new Set());
  return `node${process.versions.node.split('.')[0]}-${hash.digest('hex').slice(0, 12)}`;
}
