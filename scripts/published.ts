import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';

export interface Published {
  name: string;
  directory: string;
  dependencies: Record<string, string>;
  /** The specifiers that give types, such as `@gold/eemd/node`, each with its source and its build. */
  entries: { specifier: string; source: string; built: string }[];
}

export const ROOT: string = fileURLToPath(new URL('..', import.meta.url));

/** The packages that go to npm. */
export const published: Published[] = readdirSync(join(ROOT, 'packages')).flatMap((directoryName) => {
  const directory = join(ROOT, 'packages', directoryName);
  const {
    name,
    private: hidden,
    dependencies = {},
    exports,
  } = JSON.parse(readFileSync(join(directory, 'package.json'), 'utf8'));
  if (hidden) return [];
  const entries = Object.entries<string | { default: string }>(exports).flatMap(([path, target]) => {
    if (typeof target === 'string') return [];
    const stem = join(directory, target.default.replace(/dist(.*)\.js$/, 'src$1'));
    const source = existsSync(`${stem}.ts`) ? `${stem}.ts` : join(stem, 'index.ts');
    return { specifier: name + path.slice(1), source, built: join(directory, target.default) };
  });
  return { name, directory, dependencies, entries };
});

/** What they need from outside the workspace. */
export const thirdParty: Record<string, string> = Object.fromEntries(
  published.flatMap(({ dependencies }) => Object.entries(dependencies)).filter(([name]) => !name.startsWith('@gold/')),
);
