import { MAX_TERM_LENGTH } from '../lexicon/check-lexicon.ts';
import { CUE_SEPARATOR } from '../lexicon/learned-terms.ts';
import type { Analysis } from '../scoring/analyze-text.ts';
import { visitFeatures } from '../scoring/visit-features.ts';

/**
 * Past this many distinct features, a new one must first recur: twice, and twice as often again for each further
 * `ADMISSION_STEP` features. So the dictionary grows only logarithmically with a corpus's rare words and pairs.
 */
const FREE_FEATURE_COUNT = 200_000;
const ADMISSION_STEP = 40_000;
/** The occurrences before admission are counted by hash, in this many bits. */
const SKETCH_BITS = 24;

/** FNV-1a, reduced to `SKETCH_BITS`. */
function hashTerm(term: string): number {
  let hash = 0x811c9dc5;
  for (let i = 0; i < term.length; i++) hash = Math.imul(hash ^ term.charCodeAt(i), 0x01000193);
  return (hash ^ (hash >>> SKETCH_BITS)) & ((1 << SKETCH_BITS) - 1);
}

export type FeatureKind = 'cue' | 'factor' | 'rule';

export interface Feature {
  kind: FeatureKind;
  term: string;
  id: number;
  occurrenceCount: number;
}

/** A sparse matrix in compressed rows: row `i` is the range `offsets[i]..offsets[i + 1]` of `ids` and `values`. */
export interface SparseRows {
  offsets: number[];
  ids: Int32Array;
  values: Float32Array;
}

/** The features of a corpus, a row for each text. The texts themselves are not retained. */
export class FeatureMatrix implements SparseRows {
  readonly offsets: number[] = [0];
  ids: Int32Array = new Int32Array(1024);
  values: Float32Array = new Float32Array(1024);
  /** By id. */
  features: Feature[] = [];
  private length = 0;
  private sketch: Uint16Array | undefined;
  private readonly dictionaries: Record<FeatureKind, Map<string, Feature>> = {
    cue: new Map(),
    factor: new Map(),
    rule: new Map(),
  };

  addRow(analysis: Analysis): void {
    const { tokens } = analysis;
    visitFeatures(analysis, {
      visitCue: (index, hasNext, value) => {
        const { word } = tokens[index];
        this.addValue('cue', word, value);
        if (hasNext) this.addValue('cue', word + CUE_SEPARATOR + tokens[index + 1].word, value);
      },
      visitFactor: ({ word }, value) => this.addValue('factor', word, value),
      visitRule: (name, value) => this.addValue('rule', name, value),
    });
    this.offsets.push(this.length);
  }

  /** Removes the features for which `isRetained` is false from every row, and renumbers the others. */
  retainFeatures(isRetained: (feature: Feature) => boolean): void {
    const newIds = new Int32Array(this.features.length).fill(-1);
    let featureCount = 0;
    this.features = this.features.filter((feature) => {
      if (!isRetained(feature)) {
        this.dictionaries[feature.kind].delete(feature.term);
        return false;
      }
      newIds[feature.id] = featureCount;
      feature.id = featureCount++;
      return true;
    });
    const { offsets, ids, values } = this;
    this.length = 0;
    for (let row = 1, k = 0; row < offsets.length; row++) {
      for (; k < offsets[row]; k++) {
        if (newIds[ids[k]] < 0) continue;
        values[this.length] = values[k];
        ids[this.length++] = newIds[ids[k]];
      }
      offsets[row] = this.length;
    }
  }

  private addValue(kind: FeatureKind, term: string, value: number): void {
    if (value === 0 || term.length > MAX_TERM_LENGTH) return;
    let feature = this.dictionaries[kind].get(term);
    if (!feature) {
      if (kind !== 'rule' && !this.admitTerm(term)) return;
      feature = { kind, term, id: this.features.length, occurrenceCount: 0 };
      this.dictionaries[kind].set(term, feature);
      this.features.push(feature);
    }
    feature.occurrenceCount++;
    if (this.length === this.ids.length) {
      // A transfer reallocates in place where it can, so the old and the new array need not coexist.
      const byteLength = 4 * Math.ceil(1.5 * this.length);
      this.ids = new Int32Array((this.ids.buffer as ArrayBuffer).transfer(byteLength));
      this.values = new Float32Array((this.values.buffer as ArrayBuffer).transfer(byteLength));
    }
    this.values[this.length] = value;
    this.ids[this.length++] = feature.id;
  }

  /** Counts an occurrence of a term that is not in the dictionary, and tells whether it now enters. */
  private admitTerm(term: string): boolean {
    const excess = this.features.length - FREE_FEATURE_COUNT;
    if (excess < 0) return true;
    this.sketch ??= new Uint16Array(1 << SKETCH_BITS);
    return ++this.sketch[hashTerm(term)] >= 2 ** (1 + Math.floor(excess / ADMISSION_STEP));
  }
}
