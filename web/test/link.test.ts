import assert from "node:assert/strict";
import { test } from "node:test";
import { fileURLToPath } from "node:url";
import { SAMPLE, TRAP } from "./boards";
import { engine, linked, PAGE } from "./engine";
import {
  CLIPBOARD,
  clipboard,
  downloaded,
  eventually,
  holds,
  link,
  open,
  paste,
  press,
  shared,
  shows,
  typeIn,
} from "./page";

/** No such host exists: a test answers for it. */
const HOSTED = "https://curling.test/";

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

test("on a host, Share copies the address, or shows it if there is no clipboard", async (t) => {
  const page = await open(t, "", CLIPBOARD);
  await page.route(HOSTED, (route) => route.fulfill({ path: fileURLToPath(PAGE) }));
  await page.goto(HOSTED + link("play", SAMPLE));
  const address = HOSTED + engine.writeLink(linked(page.url()));
  await page.click("#share-link");
  await eventually(() => clipboard(page), address);
  await page.evaluate(() => Object.defineProperty(navigator, "clipboard", { value: undefined }));
  await page.click("#share-link");
  await eventually(() => page.inputValue("dialog[open] textarea"), address);
});

test("from disk, Share gives a copy of the page and a code, and both open the game", async (t) => {
  const page = await open(t, link("play", SAMPLE), { ...CLIPBOARD, locale: "zh-CN" });
  await page.fill("#paste", "my own notes");
  await page.focus("#viewport");
  await press(page, "D L");
  await page.click("#share-link");
  const body = await downloaded(page, "#share-file");
  assert.ok(!body.includes("my own notes"));
  await shared(page);
  const code = await clipboard(page);

  await page.click("[data-opens=check]");
  await page.click("#share-link");
  assert.deepEqual(
    [await page.isVisible("#share-file"), await page.isVisible("#share-code")],
    [true, false],
  );

  const friend = await open(t);
  await paste(friend, code);
  await shows(friend, "#status", /^Slid left to row 5, column 2/);
  await friend.route(HOSTED, (route) => route.fulfill({ body, contentType: "text/html" }));
  await friend.goto(HOSTED);
  await shows(friend, "#score-2", "4");
  await press(friend, "U R");
  await shows(friend, "#status", /^Perfect/);
});

test("a link opens with a sentence's punctuation after it", async (t) => {
  const page = await open(t);
  for (const [board, tail] of [
    [SAMPLE, "."],
    [TRAP, ")"],
    ["4x1-2013", "。快来"],
  ] as const) {
    await page.goto(PAGE + engine.writeLink(linked(link("edit", board))) + tail);
    await holds(page, board);
  }
});

test("a bad link gives a message and a playable page", async (t) => {
  const page = await open(t, "#nonsense");
  for (const [fragment, message] of [
    ["#nonsense%", /damaged/],
    ["#v=3&board=2x1-23", /another version/],
    [link("play", SAMPLE.slice(0, -7)), /damaged/],
    [link("play", "2x1-22"), /damaged/],
    [link("play", "2x2-2-3-0-0"), /damaged/],
    [link("play", "99999999999x1-23"), /damaged/],
    [link("play", "<img/src=x>"), /damaged/],
  ] as const) {
    await page.evaluate(() => localStorage.clear());
    await page.goto(PAGE + fragment);
    await shows(page, "#notice", message);
    await press(page, "R D");
    await shows(page, "#status", /^Perfect/);
  }
});

test("damaged throws are dropped from the first bad one", async (t) => {
  const page = await open(t);
  for (const [moves, kept] of [
    ["DL?UR", "2"],
    ["RDL", "0"],
    ["DLURU", "4"],
  ] as const) {
    await page.goto(PAGE + link("play", SAMPLE, moves));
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
