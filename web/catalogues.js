// Reads the page's texts from the project's Fluent catalogues, and derives their TypeScript type.

import { readFile } from "node:fs/promises";
import { Junk, Message, parse, serialize, Resource } from "@fluent/syntax";

const LOCALES = "../crates/curling-text/locales";

/** @param {string} language */
async function messages(language) {
  // The other topics that the page shows are worded by the Rust side.
  const { body } = parse(await readFile(`${LOCALES}/${language}/page.ftl`, "utf8"), {});
  const junk = body.find((entry) => entry instanceof Junk);
  if (junk) throw new Error(`the ${language} catalogue cannot be read at: ${junk.content}`);
  return new Map(
    body
      .filter((entry) => entry instanceof Message)
      .map((message) => [message.id.name, serialize(new Resource([message]), {})]),
  );
}

export async function readCatalogues() {
  const [en, zh, ja] = [await messages("en"), await messages("zh"), await messages("ja")];
  const fields = Array.from(en, ([id, source]) => {
    const gaps = new Set(Array.from(source.matchAll(/\{ \$([\w-]+)/g), (gap) => `"${gap[1]}"`));
    return `  "${id}": ${[...gaps].join(" | ") || "never"};\n`;
  });
  const sources = Object.entries({ en, zh, ja }).map(([code, catalogue]) => {
    return /** @type {const} */ ([code, [...catalogue.values()].join("")]);
  });
  return {
    ids: new Set(en.keys()),
    sources: Object.fromEntries(sources),
    type: `/** Each message's name, with the names of its gaps. */\nexport interface Gaps {\n${fields.join("")}}\n`,
  };
}
