import assert from "node:assert/strict";
import { test } from "node:test";
import { SAMPLE } from "./boards";
import { eventually, link, open, press, shows } from "./page";

test("a shared link reopens the board and the throws", async (t) => {
  const first = await open(t, link("play", SAMPLE), {
    permissions: ["clipboard-read", "clipboard-write"],
  });
  await press(first, "D L");
  await eventually(() => new URL(first.url()).hash, link("play", SAMPLE, "DL"));
  await first.click("#share-link");
  await eventually(() => first.evaluate(() => navigator.clipboard.readText()), first.url());

  const second = await open(t, new URL(first.url()).hash);
  await shows(second, "#throws", "2");
  await press(second, "U R");
  await shows(second, "#status", /^Perfect/);
});

test("without a clipboard, the link is shown to be copied", async (t) => {
  const page = await open(t, link("play", SAMPLE));
  await page.evaluate(() => Object.defineProperty(navigator, "clipboard", { value: undefined }));
  await page.click("#share-link");
  await eventually(() => page.inputValue("dialog[open] textarea"), page.url());
});

for (const [fragment, message] of [
  ["#nonsense%", /damaged/],
  ["#v=2&board=2x1-23", /another version/],
  [link("play", SAMPLE.slice(0, -7)), /damaged/],
  [link("play", "2x1-22"), /damaged/],
  [link("play", "2x2-2-3-0-0"), /damaged/],
  [link("play", "99999999999x1-23"), /damaged/],
  [link("play", "<img/src=x>"), /damaged/],
] as const) {
  test(`${fragment} gives a message and a playable page`, async (t) => {
    const page = await open(t, fragment);
    await shows(page, "#notice", message);
    await press(page, "R D");
    await shows(page, "#status", /^Perfect/);
  });
}

test("damaged throws are dropped from the first bad one", async (t) => {
  for (const [moves, kept] of [
    ["DL?UR", "2"],
    ["RDL", "0"],
    ["DLURU", "4"],
  ] as const) {
    const page = await open(t, link("play", SAMPLE, moves));
    await shows(page, "#notice", /cannot be played/);
    await shows(page, "#throws", kept);
  }
});

test("a link typed over the address is opened", async (t) => {
  const page = await open(t, "#nonsense");
  await page.goto(page.url().replace(/#.*/, link("edit", SAMPLE)));
  await shows(page, "#edit-optimum", "4");
  assert.ok(await page.isHidden("#notice"));
});
