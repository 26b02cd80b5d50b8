import assert from "node:assert/strict";
import { test } from "node:test";
import { SAMPLE } from "./boards";
import { engine, linked } from "./engine";
import { CLIPBOARD, eventually, holds, link, open, press, shared, shows, typeIn } from "./page";

test("a shared link reopens the board and the throws", async (t) => {
  const first = await open(t, link("play", SAMPLE), CLIPBOARD);
  await press(first, "D L");
  const second = await open(t, await shared(first));
  await shows(second, "#score-1", "2");
  await press(second, "U R");
  await shows(second, "#status", /^Perfect/);
});

test("a link shared after a win opens unsolved", async (t) => {
  const page = await open(t, link("play", SAMPLE, "DLUR"), CLIPBOARD);
  await holds(await open(t, await shared(page)), SAMPLE);
});

test("Watch's link keeps the limit and the mistake", async (t) => {
  const first = await open(t, link("watch", SAMPLE), CLIPBOARD);
  await first.selectOption("#mistake", "visitedFlag");
  await typeIn(first, "#limit", "3");
  const second = await open(t, await shared(first));
  assert.equal(await second.inputValue("#limit"), "3");
  assert.equal(await second.inputValue("#mistake"), "visitedFlag");
});

test("a link that is cut short or changed is refused, until the user moves on", async (t) => {
  const whole = engine.writeLink(linked(link("play", SAMPLE, "DL")));
  const changed = whole.slice(0, 12) + (whole[12] === "A" ? "B" : "A") + whole.slice(13);
  for (const fragment of [whole.slice(0, -1), changed]) {
    const page = await open(t, fragment);
    await shows(page, "#notice", /damaged/);
    await shows(page, "#kicker", "Level 1");
    await press(page, "R");
    assert.ok(await page.isHidden("#notice"));
  }
});

test("without a clipboard, the link is shown to be copied", async (t) => {
  const page = await open(t, link("play", SAMPLE));
  await page.evaluate(() => Object.defineProperty(navigator, "clipboard", { value: undefined }));
  await page.click("#share-link");
  await eventually(() => page.inputValue("dialog[open] textarea"), /index.html#v=2/);
});

for (const [fragment, message] of [
  ["#nonsense%", /damaged/],
  ["#v=3&board=2x1-23", /another version/],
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
    await shows(page, "#score-1", kept);
  }
});

test("a link typed over the address is opened", async (t) => {
  const page = await open(t, "#nonsense");
  await page.goto(page.url().replace(/#.*/, link("edit", SAMPLE)));
  await shows(page, "#score-1", "4");
  assert.ok(await page.isHidden("#notice"));
});
