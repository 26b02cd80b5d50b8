// Runs the calls that may take long. The first message is the module; each later one is a call.

import * as engine from "../bindings/curling_wasm.js";

const tasks = {
  answers: engine.answers,
  check: engine.check,
  fewestThrows: engine.fewestThrows,
  generate: engine.generate,
  hint: engine.hint,
  isUnique: engine.isUnique,
  rate: engine.rate,
  read: (text: string, fileName: string, language: string) =>
    engine.read(new TextEncoder().encode(text), fileName, language),
  solve: engine.solve,
  textbookNodes: engine.textbookNodes,
};

export type Tasks = typeof tasks;

export interface Call {
  name: keyof Tasks;
  args: unknown[];
}

/** The Rust side posts the bounds whenever a search improves one. */
export type Reply = engine.Bounds | { result: unknown };

addEventListener("message", ({ data }: MessageEvent<WebAssembly.Module | Call>) => {
  if ("name" in data) {
    postMessage({ result: Reflect.apply(tasks[data.name], undefined, data.args) } satisfies Reply);
  } else {
    engine.initSync({ module: data });
  }
});
