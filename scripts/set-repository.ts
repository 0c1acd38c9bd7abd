// npm's trusted publishing requires each package's `repository` to be the one whose workflow publishes it. The release
// job runs this just before publishing, so the address is correct in any fork and is never committed.
import { execFileSync } from 'node:child_process';
import { relative } from 'node:path';
import { published, ROOT } from './published.ts';

const { GITHUB_SERVER_URL, GITHUB_REPOSITORY } = process.env;
if (!GITHUB_SERVER_URL || !GITHUB_REPOSITORY) throw new Error('GITHUB_SERVER_URL and GITHUB_REPOSITORY must be set');

for (const { directory } of published) {
  const fields = [
    'repository.type=git',
    `repository.url=git+${GITHUB_SERVER_URL}/${GITHUB_REPOSITORY}.git`,
    `repository.directory=${relative(ROOT, directory)}`,
  ];
  execFileSync('npm', ['pkg', 'set', ...fields], { cwd: directory, stdio: 'inherit' });
}
