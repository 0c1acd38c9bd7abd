/** Compiles a module that the build embedded as base64. Synchronous, in Node and in browsers. */
export function compileWasm(base64: string): WebAssembly.Module {
  return new WebAssembly.Module(Uint8Array.fromBase64(base64));
}
