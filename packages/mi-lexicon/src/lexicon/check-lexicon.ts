import { checkChoice, checkInteger, checkNumber, InputError } from '@gold/internal';
import { LANGUAGES } from '../languages/language.ts';
import { DOMAINS, ROLES } from '../languages/roles.ts';
import { checkText, checkTexts, describeType } from '../validation/check-text.ts';
import {
  type Calibration,
  type Coefficients,
  type Entry,
  type Evidence,
  LABELS,
  type Lexicon,
  SOURCES,
  type Term,
} from './lexicon.ts';

const MAX_WEIGHT = 100;
export const MAX_TERM_LENGTH = 200;

/** Frozen entries that have passed the check. Lexicons that differ only in their subject share them. */
const checkedEntries = new WeakSet<readonly Entry[]>();

export function checkObject(caller: string, name: string, value: unknown): void {
  if (describeType(value) === 'an object') return;
  throw new InputError(`${caller}: ${name} must be an object, got ${describeType(value)}`);
}

function checkArray(caller: string, name: string, value: unknown): void {
  if (!Array.isArray(value)) throw new InputError(`${caller}: ${name} must be an array, got ${describeType(value)}`);
}

export function checkTerm(caller: string, name: string, term: Term): void {
  checkObject(caller, name, term);
  checkText(caller, `${name}.term`, term.term);
  checkInteger(caller, `the length of ${name}.term`, term.term.trim().length, 1, MAX_TERM_LENGTH);
  checkChoice(caller, `${name}.role`, term.role, ROLES);
  checkNumber(caller, `${name}.weight`, term.weight, term.role === 'degree' ? 0 : -MAX_WEIGHT, MAX_WEIGHT);
  if (term.asset !== undefined) checkText(caller, `${name}.asset`, term.asset);
  if (term.domain !== undefined) checkChoice(caller, `${name}.domain`, term.domain, DOMAINS);
  if (term.neutrality !== undefined)
    checkNumber(caller, `${name}.neutrality`, term.neutrality, -MAX_WEIGHT, MAX_WEIGHT);
}

function checkEvidence(caller: string, name: string, evidence: Evidence): void {
  checkObject(caller, name, evidence);
  checkNumber(caller, `${name}.orientation`, evidence.orientation);
  checkNumber(caller, `${name}.z`, evidence.z);
  checkInteger(caller, `${name}.count`, evidence.count, 1);
  checkArray(caller, `${name}.seeds`, evidence.seeds);
  for (const [i, link] of evidence.seeds.entries()) {
    checkText(caller, `${name}.seeds[${i}].seed`, link?.seed);
    checkInteger(caller, `${name}.seeds[${i}].together`, link.together, 1);
    checkNumber(caller, `${name}.seeds[${i}].pmi`, link.pmi);
  }
  for (const field of ['agreement', 'mutualInformation'] as const)
    if (evidence[field] !== undefined) checkNumber(caller, `${name}.${field}`, evidence[field], 0);
  if (evidence.labels === undefined) return;
  checkObject(caller, `${name}.labels`, evidence.labels);
  for (const label of LABELS) checkInteger(caller, `${name}.labels.${label}`, evidence.labels[label], 0);
}

function checkCoefficients(caller: string, name: string, coefficients: Coefficients): void {
  checkObject(caller, name, coefficients);
  for (const field of ['weight', 'neutrality'] as const)
    checkNumber(caller, `${name}.${field}`, coefficients[field], -MAX_WEIGHT, MAX_WEIGHT);
}

function checkCalibration(caller: string, name: string, calibration: Calibration): void {
  checkObject(caller, name, calibration);
  checkCoefficients(caller, `${name}.intercept`, calibration.intercept);
  checkObject(caller, `${name}.rules`, calibration.rules);
  for (const [rule, coefficients] of Object.entries(calibration.rules))
    checkCoefficients(caller, `${name}.rules.${rule}`, coefficients);
}

export function checkLexicon(caller: string, lexicon: Lexicon, name: string = 'lexicon'): void {
  checkObject(caller, name, lexicon);
  checkChoice(caller, `${name}.language`, lexicon.language, LANGUAGES);
  checkTexts(caller, `${name}.subject`, lexicon.subject);
  checkChoice(caller, `${name}.customTokenizer`, lexicon.customTokenizer, [true, false]);
  if (lexicon.version !== undefined) checkChoice(caller, `${name}.version`, lexicon.version, [2]);
  if (lexicon.domain !== undefined) checkChoice(caller, `${name}.domain`, lexicon.domain, DOMAINS);
  if (lexicon.calibration !== undefined) checkCalibration(caller, `${name}.calibration`, lexicon.calibration);
  checkArray(caller, `${name}.entries`, lexicon.entries);
  if (checkedEntries.has(lexicon.entries)) return;
  for (const [i, entry] of lexicon.entries.entries()) {
    const entryName = `${name}.entries[${i}]`;
    checkTerm(caller, entryName, entry);
    checkChoice(caller, `${entryName}.source`, entry.source, SOURCES);
    if (entry.evidence !== undefined) checkEvidence(caller, `${entryName}.evidence`, entry.evidence);
  }
  if (Object.isFrozen(lexicon.entries)) checkedEntries.add(lexicon.entries);
}
