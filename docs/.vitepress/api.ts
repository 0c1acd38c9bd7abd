// Writes the API reference into docs/api, one page for each entry of each package.
import { join } from 'node:path';
import { Application, Converter, type TypeDocOptions } from 'typedoc';
import type { PluginOptions } from 'typedoc-plugin-markdown';
import { published, ROOT } from '../../scripts/published.ts';

const entries = published.flatMap((manifest) => manifest.entries);
const options: TypeDocOptions & PluginOptions = {
  name: 'API reference',
  entryPoints: entries.map(({ source }) => source),
  tsconfig: join(ROOT, 'docs/tsconfig.api.json'),
  plugin: ['typedoc-plugin-markdown'],
  out: join(ROOT, 'docs/api'),
  readme: 'none',
  router: 'module',
  logLevel: 'Warn',
  skipErrorChecking: true,
  disableSources: true,
  excludeExternals: true,
  validation: { notExported: false },
  hidePageHeader: true,
  hideBreadcrumbs: true,
  sanitizeComments: true,
  useCodeBlocks: true,
  useHTMLAnchors: true,
  parametersFormat: 'table',
  interfacePropertiesFormat: 'table',
  tableColumnSettings: { hideInherited: true, hideOverrides: true },
  groupOrder: ['Functions', 'Classes', 'Variables', '*'],
};

const typedoc = await Application.bootstrapWithPlugins(options);
typedoc.converter.on(Converter.EVENT_CREATE_PARAMETER, (_context, parameter) => {
  if (parameter.name === '__namedParameters') parameter.name = 'options';
});
const project = await typedoc.convert();
if (!project) throw new Error('TypeDoc could not read the packages');
for (const module of project.children ?? []) {
  const file = project.getSymbolIdFromReflection(module)?.fileName;
  module.name = entries.find(({ source }) => source === file)?.specifier ?? module.name;
}
await typedoc.generateOutputs(project);
