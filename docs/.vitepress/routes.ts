// The pages are written to be read in the repository, where they lie beside their code. Here they get their addresses.
import { posix } from 'node:path';
import type { MarkdownRenderer } from 'vitepress';

/** The route of a Markdown file, from its path in the repository. */
export function getRoute(path: string): string {
  return path === 'README.md' ? 'overview.md' : path.replace(/^docs\//, '').replace(/README\.md$/, 'index.md');
}

/** Makes links between the files point to their routes. */
export function rewriteLinks(markdown: MarkdownRenderer, root: string): void {
  markdown.core.ruler.push('route-links', ({ tokens, env }) => {
    for (const token of tokens.flatMap(({ children }) => children ?? [])) {
      const [, file, hash] = /^([^:#]+\.md)(#.*)?$/.exec(token.attrGet('href') ?? '') ?? [];
      if (!file) continue;
      const target = posix.join(posix.dirname(env.realPath ?? env.path), file);
      token.attrSet('href', `/${getRoute(posix.relative(root, target))}${hash ?? ''}`);
    }
  });
}
