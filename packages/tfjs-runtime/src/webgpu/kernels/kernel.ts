// What all WGSL kernels share. Shapes and addresses are arguments, not constants, so a few pipelines serve every network.

export const WORKGROUP_SIZE = 256;
/** The words of one invocation in a dispatch's table: its first workgroup, its opcode, its thread count, its arguments. */
export const RECORD_LENGTH = 32;
const RECORD_HEADER_LENGTH = 3;
/** The words of one network's entry in a run's table, which are followed by the indexes of its batch's rows. */
export const RUN_FIELDS = {
  base: 0,
  rowCount: 1,
  batchSize: 2,
  x: 3,
  y: 4,
  result: 5,
  noise: 6,
  rates: 7,
  rows: 11,
} as const;

export type Arguments<Name extends string = string> = Record<Name, number>;

/** A piece of WGSL, and the arguments that it sees as constants of the same names. */
export interface Kernel<Name extends string = string> {
  /** The addresses that it reads, and that it writes. One may be in both lists. They fix the order of dispatches. */
  reads: Name[];
  writes: Name[];
  /** Unsigned integers. Networks that differ in one cannot share a dispatch. */
  sizes: Name[];
  /** Values that may differ between the networks of a dispatch, with their types. */
  settings?: Record<string, 'f32' | 'u32'>;
  body: string;
}

/** A kernel without barriers, whose body runs once for each `index` below its thread count. */
export interface ElementKernel<Name extends string = string> extends Kernel<Name> {
  countThreads(args: Arguments<Name>): number;
}

export function defineElementKernel<const Name extends string>(kernel: ElementKernel<Name>): ElementKernel<Name> {
  return kernel;
}

export interface Pipeline {
  name: string;
  createSource(): string;
}

/** A kernel with its arguments. */
export interface Invocation {
  pipeline: Pipeline;
  kernel: Kernel;
  opcode: number;
  threadCount: number;
  args: Arguments;
}

/** The order of a kernel's arguments in its record. The address of its settings follows them. */
export function listArgumentNames({ reads, writes, sizes }: Kernel): string[] {
  return [...new Set([...reads, ...writes, ...sizes])];
}

/** WGSL that declares the kernel's arguments, given the offset of its `record`. */
export function declareArguments(kernel: Kernel): string {
  const names = listArgumentNames(kernel);
  const getWord = (index: number): string => `records[record + ${RECORD_HEADER_LENGTH + index}]`;
  return [
    ...names.map((name, index) => `let ${name} = ${kernel.sizes.includes(name) ? '' : 'resolve'}(${getWord(index)});`),
    ...Object.entries(kernel.settings ?? {}).map(
      ([name, type], index) => `let ${name} = bitcast<${type}>(memory[base + ${getWord(names.length)} + ${index}]);`,
    ),
  ].join('\n');
}

/**
 * A shader whose `body` sees `record`, `thread`, and `group`, the index of the workgroup within that record's
 * invocation. The z axis of a dispatch selects the network.
 */
export function createShaderSource(declarations: string, body: string): string {
  return /* wgsl */ `
@group(0) @binding(0) var<storage, read_write> memory: array<u32>;
@group(0) @binding(1) var<storage, read_write> results: array<u32>;
// The length of an entry, then an entry for each network.
@group(0) @binding(2) var<storage, read> runs: array<u32>;
// The number of records, then the records, in order of their first workgroups.
@group(1) @binding(0) var<storage, read> records: array<u32>;

var<private> run: u32;
var<private> base: u32;

fn resolve(address: u32) -> u32 { return select(0u, base + address, address != 0); }
fn load(address: u32) -> f32 { return bitcast<f32>(memory[address]); }
fn store(address: u32, value: f32) { memory[address] = bitcast<u32>(value); }
// The built-in tanh is a coarse approximation on some drivers, and NaN for large arguments on others.
fn sigmoid(x: f32) -> f32 { return 1 / (1 + exp(select(-x, 80.0, x < -80))); }
fn accurateTanh(x: f32) -> f32 { return 2 * sigmoid(2 * x) - 1; }
fn differentiateSigmoid(y: f32) -> f32 { return y - y * y; }
fn differentiateTanh(y: f32) -> f32 { return 1 - y * y; }
${declarations}

@compute @workgroup_size(${WORKGROUP_SIZE})
fn main(
  @builtin(workgroup_id) id: vec3u,
  @builtin(num_workgroups) gridSize: vec3u,
  @builtin(local_invocation_index) thread: u32,
) {
  run = 1 + id.z * runs[0];
  base = runs[run + ${RUN_FIELDS.base}];
  let workgroupIndex = id.y * gridSize.x + id.x;
  var low = 0u;
  for (var high = records[0]; high - low > 1;) {
    let middle = (low + high) / 2;
    if (records[1 + middle * ${RECORD_LENGTH}] <= workgroupIndex) { low = middle; } else { high = middle; }
  }
  let record = 1 + low * ${RECORD_LENGTH};
  let group = workgroupIndex - records[record];
  ${body}
}`;
}
