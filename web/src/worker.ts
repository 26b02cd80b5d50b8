// Runs the calls that may take long. The first message is the module; each later one is a call.

import * as engine from "../bindings/curling_wasm.js";

export type Tasks = Omit<typeof engine, "default" | "initSync" | "Search">;

export interface Call {
  name: keyof Tasks;
  args: unknown[];
}

/** The Rust side posts the bounds whenever a search improves one. */
export type Reply = engine.Bounds | { result: unknown };

addEventListener("message", ({ data }: MessageEvent<WebAssembly.Module | Call>) => {
  if ("name" in data) {
    postMessage({ result: Reflect.apply(engine[data.name], undefined, data.args) } satisfies Reply);
  } else {
    engine.initSync({ module: data });
  }
});
