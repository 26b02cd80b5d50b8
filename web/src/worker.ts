// Runs the calls that may take long. The first message is the module; each later one is a call.

import * as engine from "../bindings/curling_wasm.js";

const { generate, isUnique, read, solve, solverNodes, textbookNodes } = engine;
const tasks = { generate, isUnique, read, solve, solverNodes, textbookNodes };

export type Tasks = typeof tasks;

export interface Call {
  name: keyof Tasks;
  args: unknown[];
}

/** The Rust side posts a bare number whenever a search proves a higher lower bound. */
export type Reply = number | { result: unknown };

addEventListener("message", ({ data }: MessageEvent<WebAssembly.Module | Call>) => {
  if ("name" in data) {
    postMessage({ result: Reflect.apply(tasks[data.name], undefined, data.args) } satisfies Reply);
  } else {
    engine.initSync({ module: data });
  }
});
