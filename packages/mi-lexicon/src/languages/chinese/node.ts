import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { Jieba } from '@node-rs/jieba';
import type { LanguagePack } from '../language.ts';
import { createChinesePack } from './pack.ts';

// The package's `dict` module would also read 6 MB of keyword weights, and keep both files in memory.
const jieba = Jieba.withDict(readFileSync(createRequire(import.meta.url).resolve('@node-rs/jieba/dict.txt')));

export const pack: LanguagePack = createChinesePack((text) => jieba.cut(text, false));
