/** The packages that each may import, besides `internal`. Imports point up this table, never down. */
const USES: Record<string, string[]> = {
  internal: [],
  jobs: [],
  entropy: [],
  hurst: [],
  eemd: ['jobs', 'entropy', 'hurst'],
  metrics: ['entropy'],
  'mi-lexicon': [],
  series: [],
  baselines: [],
  'tfjs-runtime': [],
  qrlstm: ['tfjs-runtime'],
  'news-classifier': ['tfjs-runtime', 'mi-lexicon'],
  forecast: [
    'jobs',
    'entropy',
    'hurst',
    'eemd',
    'metrics',
    'mi-lexicon',
    'series',
    'baselines',
    'tfjs-runtime',
    'qrlstm',
    'news-classifier',
  ],
  report: ['metrics', 'forecast'],
};
USES.cli = Object.keys(USES);

const TENSORFLOW_USERS = ['tfjs-runtime', 'qrlstm', 'news-classifier'];

/** The rule that an import violates, if any. `file` is a path from the root, such as `packages/eemd/src/emd.ts`. */
export function findImportViolation(file: string, specifier: string, typeOnly: boolean): string | undefined {
  const [, owner] = file.split('/');
  if (!(owner in USES)) return `${owner} is not in the table of packages`;
  if (specifier.startsWith('.')) {
    const inside = new URL(specifier, `file:///${file}`).pathname.startsWith(`/packages/${owner}/`);
    return inside ? undefined : 'a relative import may not leave its package';
  }
  const [scope, name] = specifier.split('/');
  if (scope === '@tensorflow' && !TENSORFLOW_USERS.includes(owner)) return `${owner} may not import TensorFlow.js`;
  if (scope !== '@gold' || name === 'internal') return undefined;
  if (!USES[owner].includes(name)) return `${owner} may not import ${name}`;
  return owner === 'report' && name === 'forecast' && !typeOnly
    ? 'report may import only types from forecast'
    : undefined;
}
