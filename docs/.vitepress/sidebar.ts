import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { DefaultTheme } from 'vitepress';
import { published, ROOT } from '../../scripts/published.ts';
import { getRoute } from './routes.ts';

/** Pages by their paths in the repository, each under its own title up to any colon. */
function createGroup(text: string, paths: string[], collapsed?: boolean): DefaultTheme.SidebarItem {
  const items = paths.map((path) => ({
    text: /^# ([^:\n]*)/m.exec(readFileSync(join(ROOT, path), 'utf8'))?.[1],
    link: `/${getRoute(path)}`,
  }));
  return { text, items, collapsed };
}

const listPages = (...names: string[]): string[] => names.map((name) => `docs/${name}.md`);

const listReadmes = (directory: string): string[] =>
  readdirSync(join(ROOT, directory), { withFileTypes: true })
    .filter((entry) => entry.isDirectory() && readdirSync(join(ROOT, directory, entry.name)).includes('README.md'))
    .map(({ name }) => `${directory}/${name}/README.md`);

const api = published.flatMap(({ entries }) => entries.map(({ specifier }) => `docs/api/${specifier}.md`));

export const sidebar: DefaultTheme.SidebarItem[] = [
  createGroup('Guides', [
    'README.md',
    ...listPages('start', 'analyst', 'developer', 'researcher', 'window-models', 'routine', 'playground'),
  ]),
  createGroup(
    'How it works',
    listPages('method', 'look-ahead', 'time', 'calendars', 'paths', 'other-series', 'bad-rows', 'architecture'),
  ),
  createGroup(
    'Reference',
    listPages('commands', 'files', 'report', 'comparing', 'tuning', 'backends', 'glossary', 'troubleshooting'),
  ),
  createGroup('Evidence', listPages('accuracy', 'lexicon-accuracy', 'benchmarks', 'limits')),
  createGroup(
    'Libraries',
    listPages('signals', 'baselines', 'metrics', 'lexicon', 'lexicon-building', 'series-forecasting', 'networks'),
  ),
  createGroup('Papers', listReadmes('docs/papers'), true),
  createGroup('Examples', listReadmes('examples'), true),
  createGroup('Packages', listReadmes('packages'), true),
  createGroup('API', api, true),
];
