// The passes of Stockham's algorithm, which needs no reordering because each pass writes to another array.

/** Loaded from memory, since V8 rebuilds a vector constant at every use. */
const CONSTANTS: usize = memory.data<f64>(
  [-0.0, 0, 0.5, 0.8660254037844386, 0.5590169943749475, 0.25, 0.9510565162951535, 0.5877852522924731],
  16,
);
const HALF: usize = 16;
const SIN_60: usize = 24;
/** (cos 72° - cos 144°) / 2 */
const COSINE_SPREAD: usize = 32;
const QUARTER: usize = 40;
const SIN_72: usize = 48;
const SIN_144: usize = 56;

function scale(value: v128, constant: usize): v128 {
  return f64x2.mul(value, v128.load64_splat(CONSTANTS + constant));
}

export function multiplyByI(value: v128): v128 {
  return v128.xor(v128.shuffle<f64>(value, value, 1, 0), v128.load(CONSTANTS));
}

/** `value` times the complex number at `address`. */
export function multiplyComplex(value: v128, address: usize): v128 {
  const rotated = f64x2.mul(inline.always(multiplyByI(value)), v128.load64_splat(address, 8));
  return f64x2.add(f64x2.mul(value, v128.load64_splat(address)), rotated);
}

// A butterfly reads its inputs `gap` bytes apart, and writes output k, times the root `k × rootStep` bytes into `roots`, at
// `k × step` bytes.
function storeOutput(to: usize, step: usize, roots: usize, rootStep: usize, k: usize, value: v128): void {
  v128.store(to + k * step, inline.always(multiplyComplex(value, roots + k * rootStep)));
}

function runRadix2(from: usize, gap: usize, to: usize, step: usize, roots: usize, rootStep: usize): void {
  const a = v128.load(from);
  const b = v128.load(from + gap);
  v128.store(to, f64x2.add(a, b));
  inline.always(storeOutput(to, step, roots, rootStep, 1, f64x2.sub(a, b)));
}

function runRadix3(from: usize, gap: usize, to: usize, step: usize, roots: usize, rootStep: usize): void {
  const a = v128.load(from);
  const b = v128.load(from + gap);
  const c = v128.load(from + 2 * gap);
  const even = f64x2.sub(a, scale(f64x2.add(b, c), HALF));
  const odd = inline.always(multiplyByI(scale(f64x2.sub(b, c), SIN_60)));
  v128.store(to, f64x2.add(a, f64x2.add(b, c)));
  inline.always(storeOutput(to, step, roots, rootStep, 1, f64x2.sub(even, odd)));
  inline.always(storeOutput(to, step, roots, rootStep, 2, f64x2.add(even, odd)));
}

function runRadix4(from: usize, gap: usize, to: usize, step: usize, roots: usize, rootStep: usize): void {
  const a = v128.load(from);
  const b = v128.load(from + gap);
  const c = v128.load(from + 2 * gap);
  const d = v128.load(from + 3 * gap);
  const odd = inline.always(multiplyByI(f64x2.sub(b, d)));
  v128.store(to, f64x2.add(f64x2.add(a, c), f64x2.add(b, d)));
  inline.always(storeOutput(to, step, roots, rootStep, 1, f64x2.sub(f64x2.sub(a, c), odd)));
  inline.always(storeOutput(to, step, roots, rootStep, 2, f64x2.sub(f64x2.add(a, c), f64x2.add(b, d))));
  inline.always(storeOutput(to, step, roots, rootStep, 3, f64x2.add(f64x2.sub(a, c), odd)));
}

function runRadix5(from: usize, gap: usize, to: usize, step: usize, roots: usize, rootStep: usize): void {
  const a = v128.load(from);
  const b = v128.load(from + gap);
  const c = v128.load(from + 2 * gap);
  const d = v128.load(from + 3 * gap);
  const e = v128.load(from + 4 * gap);
  const sum = f64x2.add(f64x2.add(b, e), f64x2.add(c, d));
  const centre = f64x2.sub(a, scale(sum, QUARTER));
  const spread = scale(f64x2.sub(f64x2.add(b, e), f64x2.add(c, d)), COSINE_SPREAD);
  const outer = inline.always(multiplyByI(f64x2.sub(b, e)));
  const inner = inline.always(multiplyByI(f64x2.sub(c, d)));
  const firstOdd = f64x2.add(scale(outer, SIN_72), scale(inner, SIN_144));
  const secondOdd = f64x2.sub(scale(outer, SIN_144), scale(inner, SIN_72));
  v128.store(to, f64x2.add(a, sum));
  inline.always(storeOutput(to, step, roots, rootStep, 1, f64x2.sub(f64x2.add(centre, spread), firstOdd)));
  inline.always(storeOutput(to, step, roots, rootStep, 2, f64x2.sub(f64x2.sub(centre, spread), secondOdd)));
  inline.always(storeOutput(to, step, roots, rootStep, 3, f64x2.add(f64x2.sub(centre, spread), secondOdd)));
  inline.always(storeOutput(to, step, roots, rootStep, 4, f64x2.add(f64x2.add(centre, spread), firstOdd)));
}

/** Splits each of `stride` interleaved transforms into `radix` transforms of `count` values. */
export function runPass(from: usize, to: usize, roots: usize, radix: i32, count: i32, stride: i32): void {
  const step = (<usize>stride) << 4;
  const gap = step * <usize>count;
  for (let rootStep: usize = 0; rootStep < gap; rootStep += step, to += step * <usize>(radix - 1)) {
    for (const end = from + step; from < end; from += 16, to += 16) {
      if (radix === 4) inline.always(runRadix4(from, gap, to, step, roots, rootStep));
      else if (radix === 5) inline.always(runRadix5(from, gap, to, step, roots, rootStep));
      else if (radix === 2) inline.always(runRadix2(from, gap, to, step, roots, rootStep));
      else inline.always(runRadix3(from, gap, to, step, roots, rootStep));
    }
  }
}
