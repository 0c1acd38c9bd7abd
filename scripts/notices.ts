import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Options } from 'tsup';

export type Plugin = NonNullable<Options['esbuildPlugins']>[number];

const PACKAGE_DIRECTORY = /^.*node_modules\/((?:@[^/]+\/)?[^/]+)/;

/** A plugin that sees which third-party code is bundled, and a step that writes its licences to `dist/NOTICES.txt`. */
export function createNotices(): { plugin: Plugin; write(): Promise<void> } {
  const directories = new Map<string, string>();
  const plugin: Plugin = {
    name: 'notices',
    setup(build) {
      build.onEnd(({ metafile }) => {
        const inputs = Object.values(metafile?.outputs ?? {}).flatMap((output) => Object.entries(output.inputs));
        for (const [path, { bytesInOutput }] of inputs) {
          const [directory, name] = PACKAGE_DIRECTORY.exec(path) ?? [];
          if (directory && bytesInOutput > 0) directories.set(name, directory);
        }
      });
    },
  };

  async function write(): Promise<void> {
    const namesByText = new Map<string, string[]>();
    for (const [name, directory] of [...directories].sort()) {
      const files = readdirSync(directory).filter((file) => /^(licen[cs]e|notice)/i.test(file));
      const text = files.map((file) => readFileSync(join(directory, file), 'utf8').trim()).join('\n\n');
      namesByText.set(text, [...(namesByText.get(text) ?? []), name]);
    }
    const sections = [...namesByText].map(([text, names]) => `Bundled: ${names.join(', ')}\n\n${text}\n`);
    if (sections.length > 0) writeFileSync('dist/NOTICES.txt', sections.join(`\n${'='.repeat(80)}\n\n`));
  }
  return { plugin, write };
}
