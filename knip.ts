import type { KnipConfig } from 'knip';
import { thirdParty } from './scripts/published.ts';

const TESTS = 'test/**/*.test.ts';

const config: KnipConfig = {
  ignoreExportsUsedInFile: { interface: true, type: true },
  ignoreBinaries: ['micromamba', 'redis-cli', 'redis-server'],
  // These are loaded by a computed name, or by the site's pages.
  ignoreDependencies: ['vader-sentiment', 'vue'],
  ignoreIssues: { 'packages/mi-lexicon/package.json': ['subpaths'] },
  workspaces: {
    // The root's dependencies are those of the packages, for an install from git.
    '.': { entry: ['scripts/*.ts', `scripts/${TESTS}`], ignoreDependencies: Object.keys(thirdParty) },
    'packages/*': {
      entry: [
        '{src,src/node,src/queue,src/sources}/{index,node,queue,loss,worker,browser}.ts',
        '{assembly/index,src/client/main}.ts',
        TESTS,
      ],
    },
    'packages/{forecast,news-classifier}': {
      entry: ['src/{index,node,queue,worker}.ts', TESTS],
      // A test only checks whether the runtime has this optional peer.
      ignoreDependencies: ['webgpu'],
    },
    'packages/cli': {
      entry: ['src/gold.ts', TESTS],
      // A test only checks whether the runtime has this optional peer.
      ignoreDependencies: ['@tensorflow/tfjs-node-gpu'],
    },
    bench: { entry: ['src/{main,make-figure,gpu/main,gpu/pack}.ts', 'src/figures/*.ts', TESTS] },
    docs: { entry: ['playground/{form,worker}.ts', TESTS] },
    examples: { entry: ['*/main.ts', TESTS] },
  },
};

export default config;
