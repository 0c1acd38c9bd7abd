// Makes the root a package of the `gold` command, for `npm install git+...`. The built packages are copied and not
// bundled, so their workers are found as usual, and the build shares its cache and its queue with any other.
import { cpSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { published, ROOT } from './published.ts';

const dist = join(ROOT, 'dist');
rmSync(dist, { recursive: true, force: true });
for (const { name, directory } of published) {
  for (const part of ['package.json', 'dist'])
    cpSync(join(directory, part), join(dist, 'node_modules', name, part), { recursive: true });
}
writeFileSync(join(dist, 'gold.js'), "#!/usr/bin/env node\nawait import('./node_modules/@gold/cli/dist/gold.js');\n", {
  mode: 0o755,
});
