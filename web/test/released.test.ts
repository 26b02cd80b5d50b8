// What released pages stored still opens. released.json is the storage that the page of commit
// 12d9fdd left after some use of each mode. Never change it: add another for a later release.

import assert from "node:assert/strict";
import { test, type TestContext } from "node:test";
import type { Page } from "playwright-core";
import { PACK, SAMPLE } from "./boards";
import { grid, linked } from "./engine";
import { drawn, holds, open, shows } from "./page";
import released from "./released.json";

async function openWith(t: TestContext, storage: Record<string, string>): Promise<Page> {
  const page = await open(t);
  await page.evaluate((entries) => void Object.assign(localStorage, entries), storage);
  await page.reload();
  return page;
}

test("the storage of commit 4610885 opens", async (t) => {
  const page = await openWith(t, {
    "curling.level.slide": "perfect",
    "curling.level.edge": "solved",
    "curling.language": "ja",
    "curling.theme": "dark",
  });
  await shows(page, "#kicker", "レベル 3");
  await shows(page, "#levels .perfect", "1");
  await shows(page, "#levels .solved", "2");
  assert.equal(await page.getAttribute("html", "data-theme"), "dark");
});

test("the storage of commit 12d9fdd opens, whole", async (t) => {
  const page = await openWith(t, released);
  await shows(page, "#kicker", "Level 2");
  await shows(page, "#levels .perfect", "1");
  assert.equal(await page.getAttribute("html", "data-theme"), "dark");
  const fields = ["#size", "#difficulty", "#paste"].map((field) => page.inputValue(field));
  assert.deepEqual(await Promise.all(fields), ["6", "easy", PACK.map(grid).join("\n")]);

  await page.click("#levels .begun");
  assert.deepEqual([linked(page.url()).boards, linked(page.url()).moves], [[grid(SAMPLE)], "DL"]);
  await page.click("#tiles :text('Your board') >> nth=0");
  await holds(page, "4x1-2103");
  await page.click("#tiles :text('Your board') >> nth=1");
  await holds(page, "3x3-200-030-111");
  await page.click("#tiles :text('Your puzzle')");
  await shows(page, "#kicker", "6 × 6 · Easy");
  await page.click("#tiles :text('Game in progress')");
  assert.equal(await drawn(page), ".S.#G\n");
  await page.click("#tiles :text('3 boards')");
  await shows(page, "#pack-boards .perfect", "1");
  await page.click("#pack-boards .begun");
  assert.equal(await drawn(page), "G.S.\n");
});

test("damaged storage is ignored", async (t) => {
  const page = await openWith(t, {
    "curling.drawings": "#v=2&g=AA x &name=%",
    "curling.games": "{",
    "curling.packs": " ",
    "curling.size": "7",
  });
  await shows(page, "#kicker", "Level 1");
  assert.equal(await page.inputValue("#size"), "8");
  assert.ok(await page.isHidden("#shelf"));
});
