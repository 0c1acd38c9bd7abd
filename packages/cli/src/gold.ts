#!/usr/bin/env node
import { setFlagsFromString } from 'node:v8';
import { isInputError } from '@gold/internal';
import { withPipeCache } from '@gold/series/node';
import { CommanderError } from 'commander';
import { replaceControlCharacters } from './output/print.ts';
import { createProgram } from './program.ts';

const BAD_INPUT = 2;

// V8 then joins the SIMD routines' pairs of vectors into 256 bits, with the same results. Flags hold for every thread.
setFlagsFromString('--experimental-wasm-revectorize');

process.stdout.on('error', ({ code, message }: NodeJS.ErrnoException) => {
  // A reader such as `head` may close the pipe before the output ends.
  if (code === 'EPIPE') return;
  console.error(`error: cannot write to standard output: ${message}`);
  process.exit(BAD_INPUT);
});
// Without another listener, that of proper-lockfile ends the process on a write beyond `ulimit -f`, before EFBIG is reported.
process.on('SIGXFSZ', () => undefined);

try {
  await withPipeCache(() => createProgram().parseAsync());
} catch (error) {
  if (error instanceof CommanderError) {
    process.exitCode = error.exitCode === 0 ? 0 : BAD_INPUT;
  } else if (isInputError(error)) {
    console.error(`error: ${replaceControlCharacters(error.message)}`);
    process.exitCode = BAD_INPUT;
  } else {
    throw error;
  }
}
