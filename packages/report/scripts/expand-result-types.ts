import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname, resolve } from 'node:path';
import ts from 'typescript';

/**
 * A resolved conditional type has no name, so the compiler prints its whole structure. A union keeps its name unless one
 * of its members changes, which is why each is wrapped in a tuple and then unwrapped.
 */
const EXPAND_TYPE = `type Expand<T, Tuple = T extends unknown ? [T] : never> = Tuple extends [infer Member]
  ? Member extends ArrayBufferView | Function ? Member
  : Member extends object ? { [Key in keyof Member]: Expand<Member[Key]> } : Member : never;`;
const COMPILER_OPTIONS: ts.CompilerOptions = { strict: true, target: ts.ScriptTarget.ESNext, types: [] };

function listImportedNames(): string[] {
  const sources = ts.sys.readDirectory('src', ['.ts'], ['src/generated']).map((file) => readFileSync(file, 'utf8'));
  const imports = sources.join('\n').matchAll(/import type \{([^}]*)\} from '@gold\/forecast'/g);
  return [...new Set(imports.flatMap(([, names]) => names.split(',').flatMap((name) => /\w+/.exec(name) ?? [])))];
}

/**
 * Writes the types that the source imports from `@gold/forecast` as structural types that import nothing. The
 * declaration bundler copies them, so that the published declarations resolve without that package or its dependencies.
 *
 * @returns the path of the file
 */
export function writeResultTypes(): string {
  const path = resolve('src/generated/result-types.ts');
  const aliases = listImportedNames().map((name) => `type ${name} = Expand<import('@gold/forecast').${name}>;`);
  mkdirSync(dirname(path), { recursive: true });
  writeFileSync(path, [EXPAND_TYPE, ...aliases].join('\n'));
  const program = ts.createProgram([path], COMPILER_OPTIONS);
  const checker = program.getTypeChecker();
  const flags = ts.TypeFormatFlags.NoTruncation | ts.TypeFormatFlags.InTypeAlias;
  const statements = (program.getSourceFile(path) as ts.SourceFile).statements.filter(ts.isTypeAliasDeclaration);
  const declarations = statements
    .slice(1)
    .map(
      ({ name }) =>
        `export type ${name.text} = ${checker.typeToString(checker.getTypeAtLocation(name), undefined, flags)};\n`,
    );
  writeFileSync(path, declarations.join(''));
  const expandedProgram = ts.createProgram([path], COMPILER_OPTIONS);
  const [diagnostic] = ts.getPreEmitDiagnostics(expandedProgram, expandedProgram.getSourceFile(path));
  if (diagnostic) throw new Error(`${path}: ${ts.flattenDiagnosticMessageText(diagnostic.messageText, '\n')}`);
  return path;
}
