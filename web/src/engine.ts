// Starts the Rust library, on this thread and in workers.

import { type Constants, constants as readConstants, initSync } from "../bindings/curling_wasm.js";

// build.js fills these in.
declare const PACKED_WASM: string;
declare const WORKER_SOURCE: string;

const workerUrl = URL.createObjectURL(new Blob([WORKER_SOURCE], { type: "text/javascript" }));
let module: WebAssembly.Module | undefined;

/** The limits, and the page's own boards. */
export let constants: Constants;

/** Nothing in ../bindings may be called until this has finished. */
export async function startEngine(): Promise<void> {
  const packed = Uint8Array.from(atob(PACKED_WASM), (byte) => byte.charCodeAt(0));
  const unpacked = new Blob([packed]).stream().pipeThrough(new DecompressionStream("gzip"));
  module = await WebAssembly.compile(await new Response(unpacked).arrayBuffer());
  initSync({ module });
  constants = readConstants();
}

export function startWorker(): Worker {
  const worker = new Worker(workerUrl);
  worker.postMessage(module);
  return worker;
}
