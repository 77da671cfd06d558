// The page takes the package's source and not its entry, so as to hold the WebAssembly only once.

import init from "#hanoi/generated/hanoi.js";
import packed from "#hanoi/generated/hanoi.wasm.gz?inline";

/** The WebAssembly, which each worker is given too. */
export let solverBytes: ArrayBuffer;

export async function loadSolver(): Promise<void> {
  const { body } = await fetch(packed);
  solverBytes = await new Response(
    body?.pipeThrough(new DecompressionStream("gzip")),
  ).arrayBuffer();
  await init({ module_or_path: solverBytes });
}
