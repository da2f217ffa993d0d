// What emscripten makes of bindings/wasm/module.cpp.
export default function createSolver(options: {
  decompress(frame: Uint8Array): Uint8Array;
  instantiateWasm(imports: WebAssembly.Imports, receive: (instance: WebAssembly.Instance) => void): object;
}): Promise<{
  respond(method: string, path: string, parameters: string, body: string): {status: number, text: string};
  search(rules: string, positions: string): string;
}>;
