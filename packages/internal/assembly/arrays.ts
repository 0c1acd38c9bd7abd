// For AssemblyScript kernels: unchecked arrays, as addresses in linear memory.

export function intAt(array: usize, index: i32): i32 {
  return load<i32>(array + ((<usize>index) << 2));
}

export function setInt(array: usize, index: i32, value: i32): void {
  store<i32>(array + ((<usize>index) << 2), value);
}

export function floatAt(array: usize, index: i32): f64 {
  return load<f64>(array + ((<usize>index) << 3));
}

export function setFloat(array: usize, index: i32, value: f64): void {
  store<f64>(array + ((<usize>index) << 3), value);
}

export function newInts(length: i32): usize {
  return heap.alloc((<usize>length) << 2);
}

export function newZeros(length: i32): usize {
  const array = newInts(length);
  memory.fill(array, 0, (<usize>length) << 2);
  return array;
}

export function newFloats(length: i32): usize {
  return heap.alloc((<usize>length) << 3);
}
