// Packs the page, its worker and the WebAssembly module into ../dist/index.html.
// `cargo xtask web` runs this once it has written ./bindings.

import { createHash } from "node:crypto";
import { readFileSync } from "node:fs";
import { mkdir, readFile, writeFile } from "node:fs/promises";
import { gzipAsync } from "@gfx/zopfli";
import { build } from "esbuild";
import { readCatalogues } from "./catalogues.js";

/** An unoptimised module, built to try something out, needs a higher limit. */
const MAX_BYTES = Number(process.env.MAX_BYTES ?? 900_000);

/**
 * @param {string} entry
 * @param {Record<string, string>} define
 * @returns {Promise<string>}
 */
async function bundle(entry, define = {}) {
  const { outputFiles } = await build({
    entryPoints: [entry],
    bundle: true,
    minify: true,
    charset: "utf8",
    target: ["chrome115", "firefox121", "safari16.5"],
    define,
    write: false,
  });
  return outputFiles.map((file) => file.text).join("");
}

/**
 * @param {string} source
 * @returns {string}
 */
function hash(source) {
  return `'sha256-${createHash("sha256").update(source).digest("base64")}'`;
}

const catalogues = await readCatalogues();
await writeFile("bindings/messages.d.ts", catalogues.type);

// A comment that names a file stands for that file.
const markup = readFileSync("src/index.html", "utf8").replace(/<!-- (\S+\.\w+) -->/g, (_, path) =>
  readFileSync(`src/${String(path)}`, "utf8"),
);
for (const [, id = ""] of markup.matchAll(/data-(?:text|label)="(.*?)"/g)) {
  if (!catalogues.ids.has(id)) throw new Error(`the markup names an unknown message: ${id}`);
}

// Zopfli writes gzip that is 4% smaller than zlib's.
const engine = await readFile("bindings/curling_wasm_bg.wasm");
const wasm = Buffer.from(await gzipAsync(engine, { numiterations: 1 }));
const style = await bundle("src/style/index.css");
const script = await bundle("src/main.ts", {
  CATALOGUES: JSON.stringify(catalogues.sources),
  PACKED_WASM: JSON.stringify(wasm.toString("base64")),
  WORKER_SOURCE: JSON.stringify(await bundle("src/worker.ts")),
});
// The browser itself then refuses any request, and any script but this one.
const policy = [
  "default-src 'none'",
  `script-src ${hash(script)} 'wasm-unsafe-eval'`,
  `style-src ${hash(style)}`,
  "worker-src blob:",
  "img-src data:",
].join("; ");

const page = markup
  .replace("<!-- policy -->", `<meta http-equiv="Content-Security-Policy" content="${policy}" />`)
  .replace("<!-- style -->", () => `<style>${style}</style>`)
  .replace("<!-- script -->", () => `<script>${script}</script>`);

const bytes = Buffer.byteLength(page);
if (bytes > MAX_BYTES) throw new Error(`the page is ${bytes} bytes; the limit is ${MAX_BYTES}`);
await mkdir("../dist", { recursive: true });
await writeFile("../dist/index.html", page);
console.log(`dist/index.html: ${Math.ceil(bytes / 1000)} KB`);
