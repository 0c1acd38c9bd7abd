// Usage: npm run example NAME
import { existsSync, readdirSync } from 'node:fs';

const resolveEntry = (name: string): URL => new URL(`${name}/main.ts`, import.meta.url);
const names = readdirSync(new URL('.', import.meta.url)).filter((name) => existsSync(resolveEntry(name)));
const [name] = process.argv.slice(2);
if (names.includes(name)) {
  await import(resolveEntry(name).href);
} else {
  console.error(`Name an example: ${names.join(', ')}`);
  process.exitCode = 2;
}
