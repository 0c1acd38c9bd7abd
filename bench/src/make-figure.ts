// Prints one figure. Usage: node src/make-figure.ts FILE/NAME
import type { Figures } from './figure.ts';

const [file, name] = process.argv[2].split('/');
const { figures }: { figures: Figures } = await import(`./figures/${file}.ts`);
console.log(await figures[name]());
