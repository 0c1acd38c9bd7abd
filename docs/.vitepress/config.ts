import { defineConfig } from 'vitepress';
import { ROOT } from '../../scripts/published.ts';
import { getRoute, rewriteLinks } from './routes.ts';
import { sidebar } from './sidebar.ts';

export default defineConfig({
  title: '@gold',
  description: 'Calibrated quantile forecasts of the gold price that never see the future',
  head: [['link', { rel: 'icon', href: 'data:,' }]],
  srcDir: ROOT,
  srcExclude: ['gold-*/**', '**/CHANGELOG.md'],
  rewrites: getRoute,
  markdown: { math: true, config: (markdown) => rewriteLinks(markdown, ROOT) },
  transformPageData({ relativePath, frontmatter }) {
    if (relativePath.startsWith('api/')) frontmatter.pageClass = 'api-reference';
  },
  themeConfig: {
    nav: [
      { text: 'Start', link: '/start' },
      { text: 'Playground', link: '/playground' },
      { text: 'Benchmarks', link: '/benchmarks' },
      { text: 'API', link: '/api/' },
    ],
    sidebar,
    search: {
      provider: 'local',
      // The reference has a heading for every name, which would outrank the guide that explains it.
      options: {
        miniSearch: { searchOptions: { boostDocument: (id: string) => (id.startsWith('/api/') ? 0.01 : 1) } },
      },
    },
  },
  vite: {
    worker: { format: 'es' },
    build: { target: 'es2022', chunkSizeWarningLimit: 2000 },
  },
});
