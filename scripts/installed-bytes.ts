import { existsSync, readdirSync, readFileSync, realpathSync, statSync } from 'node:fs';
import { createRequire } from 'node:module';
import { join } from 'node:path';

/** The size of the package in `root`, with all that it needs. Of a package in the workspace, only the build counts. */
export function countInstalledBytes(root: string): number {
  const directories = new Set([realpathSync(root)]);
  let bytes = 0;
  for (const directory of directories) {
    const path = join(directory, 'package.json');
    const manifest = JSON.parse(readFileSync(path, 'utf8'));
    const counted = directory.includes('node_modules') ? directory : join(directory, 'dist');
    for (const entry of readdirSync(counted, { recursive: true, withFileTypes: true }))
      if (entry.isFile()) bytes += statSync(join(entry.parentPath, entry.name)).size;
    for (const name in { ...manifest.dependencies, ...manifest.optionalDependencies, ...manifest.peerDependencies }) {
      const candidates = (createRequire(path).resolve.paths(name) ?? []).map((modules) => join(modules, name));
      const found = candidates.find((candidate) => existsSync(candidate));
      if (found && !manifest.peerDependenciesMeta?.[name]?.optional) directories.add(realpathSync(found));
    }
  }
  return bytes;
}
