import type { Options } from 'tsup';
import { createLibraryConfig } from '../../scripts/bundle.ts';
import { writeResultTypes } from './scripts/expand-result-types.ts';

export default function createConfig({ dts }: Options): Options {
  if (dts === false) return createLibraryConfig();
  const paths = { '@gold/forecast': [writeResultTypes()], '@gold/internal': ['./packages/internal/src/index.ts'] };
  return createLibraryConfig(undefined, { dts: { compilerOptions: { paths } } });
}
