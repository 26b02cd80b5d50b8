// Fingers, held keys, and where the focus is.

import assert from "node:assert/strict";
import { test } from "node:test";
import type { Page } from "playwright-core";
import { SAMPLE, WIDE } from "./boards";
import { linked } from "./engine";
import {
  CLIPBOARD,
  drawn,
  eventually,
  holds,
  inSight,
  link,
  open,
  PHONE,
  press,
  shows,
  square,
} from "./page";

type Point = [x: number, y: number];

/** One finger for each path, in turn. The times are the test's own, so load cannot change them. */
async function touch(page: Page, ...paths: Point[][]): Promise<void> {
  const session = await page.context().newCDPSession(page);
  let timestamp = Date.now() / 1000;
  for (const path of paths) {
    for (const [index, [x, y]] of path.entries()) {
      const type = index === 0 ? "touchStart" : "touchMove";
      await session.send("Input.dispatchTouchEvent", { type, touchPoints: [{ x, y }], timestamp });
      timestamp += 0.008;
    }
    await session.send("Input.dispatchTouchEvent", {
      type: "touchEnd",
      touchPoints: [],
      timestamp,
    });
    timestamp += 0.1;
  }
}

async function middle(page: Page, selector: string): Promise<Point> {
  const box = await page.locator(selector).boundingBox();
  assert.ok(box);
  return [box.x + box.width / 2, box.y + box.height / 2];
}

test("a double tap on a button does not throw when the board moves under it", async (t) => {
  const page = await open(t, "", PHONE);
  await press(page, "R D");
  await page.locator("#next").evaluate((next) => next.scrollIntoView({ block: "center" }));
  const at = await middle(page, "#next");
  await touch(page, [at], [at]);
  await shows(page, "#kicker", "Level 2");
  const under = await page.evaluate(
    ([x, y]) => !!document.elementFromPoint(x, y)?.closest("#viewport"),
    at,
  );
  assert.ok(under, "the second tap was to land on the board");
  await shows(page, "#status", /^Your throw/);
});

test("a tap straight after a quick swipe counts", async (t) => {
  const page = await open(t, link("play", SAMPLE), PHONE);
  const [x, y] = await square(page, 1, 3);
  const swipe = [0, 30, 70, 120, 180].map((by): Point => [x, y + by]);
  await touch(page, swipe, [await middle(page, "#hint")]);
  await shows(page, "#status", /^Hint: go left/);
});

test("a short swipe goes its own way, and not towards where it was made", async (t) => {
  const page = await open(t, link("play", SAMPLE), PHONE);
  const [x, y] = await square(page, 0, 0);
  await touch(page, [
    [x, y],
    [x, y + 11],
    [x, y + 22],
  ]);
  await shows(page, "#status", /^Slid down/);
});

test("a finger pans a magnified board without painting, and then taps one block", async (t) => {
  const page = await open(t, link("edit", WIDE), PHONE);
  await page.click("#magnify");
  // A finger meets the picture that was last painted. Taking a screenshot waits for a new one.
  await page.screenshot();
  const [x, y] = await middle(page, "#viewport");
  // It comes to rest before it lifts, so that the board does not glide on.
  const pan = [100, 60, 0, -60, ...Array<number>(30).fill(-120)].map((by, i): Point => [
    x + by,
    y + (i % 2),
  ]);
  await touch(page, pan);
  const scrolled = (): Promise<number> => page.locator("#viewport").evaluate((it) => it.scrollLeft);
  await eventually(async () => String((await scrolled()) > 0), "true");
  await holds(page, WIDE);
  await touch(page, [
    [x, y],
    [x + 3, y + 3],
  ]);
  await eventually(() => linked(page.url()).boards.join(), /^[^#]*#[^#]*$/);
  assert.ok((await scrolled()) > 0);
});

test("after a paste in the box, the board is in sight and has the keys", async (t) => {
  const page = await open(t, "", { ...PHONE, ...CLIPBOARD });
  await page.evaluate(() => navigator.clipboard.writeText("S.#G"));
  const ways = [() => press(page, "ControlOrMeta+v"), () => page.keyboard.insertText("S.##G\n")];
  for (const [index, pasteIt] of ways.entries()) {
    await page.click("#paste");
    await press(page, "ControlOrMeta+a");
    await pasteIt();
    await shows(page, "#score-2", String(index + 2));
    assert.ok(await inSight(page, "#viewport"));
    await press(page, "R");
    await shows(page, "#score-1", "1");
  }
});

test("a held key throws once", async (t) => {
  const page = await open(t, link("play", "6x1-201113"));
  for (let repeat = 0; repeat < 3; repeat++) await page.keyboard.down("ArrowRight");
  assert.equal(await page.innerText("#score-1"), "1");
});

test("keys and paste still work after a click on a slider, a brush or a tick box", async (t) => {
  const page = await open(t, link("watch", SAMPLE), CLIPBOARD);
  await page.click("#speed");
  await press(page, "R");
  await shows(page, "#status", /^Try up/);
  await page.click("[data-opens=edit]");
  await page.evaluate(() => navigator.clipboard.writeText("S.#G"));
  for (const control of ["#brushes [value=ice]", ".check span"]) {
    await page.click(control);
    await press(page, "ControlOrMeta+v");
    await holds(page, "4x1-2013");
    await page.click(control);
    await press(page, "z");
    await holds(page, SAMPLE);
  }
});

test("Enter goes on after a win, whichever button Tab had reached", async (t) => {
  const page = await open(t);
  await press(page, "Tab Tab R D Enter");
  await shows(page, "#kicker", "Level 2");
});

test("a fast drag on the largest board is drawn once a frame, and paints every square", async (t) => {
  const rows = ["23".padEnd(256, "0"), ...Array<string>(255).fill("0".repeat(256))];
  const page = await open(t, link("edit", ["256x256", ...rows].join("-")));
  const [from, to] = [await square(page, 100, -3), await square(page, 100, 258)];
  await page.mouse.move(...from);
  await page.mouse.down();
  const drawings = await page.locator("#board").evaluate((board, [clientX, clientY]) => {
    const observer = new MutationObserver(() => undefined);
    observer.observe(board, { childList: true });
    for (let report = 0; report < 50; report++) {
      const at = { clientX: clientX - (report % 2 ? 0 : 300), clientY };
      board.dispatchEvent(
        new PointerEvent("pointermove", { ...at, isPrimary: true, bubbles: true }),
      );
    }
    return observer.takeRecords().length;
  }, to);
  await page.mouse.up();
  assert.equal(drawings, 0);
  assert.match(await drawn(page), /^#{256}$/m);
});
