import assert from "node:assert/strict";
import { test } from "node:test";
import type { Page } from "playwright-core";
import { SAMPLE, TRAP } from "./boards";
import { drag, link, open, press, shows, square, stall } from "./page";

/** Takes a hint before every throw, and checks that each brings the goal one throw nearer. */
async function followHints(page: Page, optimum: number): Promise<void> {
  for (let left = optimum; left > 0; left--) {
    await page.click("#hint");
    await shows(page, "#status", new RegExp(`^Hint: go \\w+. The goal is ${left} throws? away`));
    const way = /go (\w)/.exec(await page.innerText("#status"))?.[1] ?? "";
    await press(page, way.toUpperCase());
  }
  await shows(page, "#status", new RegExp(`^Perfect! Goal in ${optimum} `));
}

test("the first level is won, and the win is remembered", async (t) => {
  const page = await open(t);
  assert.equal(await page.locator("#rules li:visible").count(), 3);
  await shows(page, "#score-2", "2");
  await press(page, "R");
  await shows(page, "#status", "Slid right to row 2, column 5. The block broke.");
  await press(page, "s");
  await shows(page, "#status", /^Perfect/);
  await press(page, "Enter");
  await shows(page, "#kicker", "Level 2");
  await page.goto(page.url().replace(/#.*/, ""));
  await shows(page, "#kicker", "Level 2");
  await shows(page, "#levels .perfect", "1");
});

test("a win by a longer route is compared with the optimum", async (t) => {
  const page = await open(t, link("play", SAMPLE, "DRUDLUR"));
  await shows(page, "#status", "Goal in 7 throws! It can be done in 4.");
});

test("a fall ends the game until it is undone", async (t) => {
  const page = await open(t, link("play", SAMPLE), { reducedMotion: "no-preference" });
  await press(page, "D D");
  await shows(page, "#status", /fell off/);
  await press(page, "L");
  await shows(page, "#score-1", "2");
  await press(page, "z");
  await shows(page, "#status", "Back to throw 1. The stone is at row 5, column 4.");
  await press(page, "a w r");
  await shows(page, "#score-1", "0");
  await press(page, "y y y d");
  await shows(page, "#status", /^Perfect/);
});

test("a refused throw is shown and not counted", async (t) => {
  const page = await open(t, link("play", SAMPLE));
  await press(page, "R");
  await shows(page, "#status", /cannot go right/);
  await shows(page, "#score-1", "0");
  assert.ok(await page.isVisible("#board .refused"));
});

test("taps and swipes throw the stone", async (t) => {
  const page = await open(t, link("play", SAMPLE), { hasTouch: true });
  await page.touchscreen.tap(...(await square(page, 3, 3)));
  await drag(page, [2, 5], [2, 4]);
  await page.click("[data-key=ArrowUp]");
  await page.touchscreen.tap(...(await square(page, 2, 5)));
  await shows(page, "#status", /^Perfect/);
});

test("hints lead to the optimum of the last level", async (t) => {
  const page = await open(t);
  await page.click("#levels button:last-child");
  await shows(page, "#score-2", /^\d+$/);
  await followHints(page, Number(await page.innerText("#score-2")));
});

test("in a lost game, the hint offers to take back just enough throws", async (t) => {
  const page = await open(t, link("play", TRAP, "RLL"));
  await press(page, "h");
  await shows(page, "#status", /can no longer be won. Take back 2 throws/);
  await page.click("#next");
  await shows(page, "#score-1", "1");
  await press(page, "D");
  await shows(page, "#status", /^Perfect/);
});

test("a level's lesson stays while it is played", async (t) => {
  const page = await open(t);
  for (const key of ["R", "r", "U"]) {
    await press(page, key);
    await shows(page, "#lesson", /^Throw the stone at the block/);
  }
});

test("the game goes on while its optimum and a hint are searched for", async (t) => {
  const page = await open(t, link("play", TRAP));
  await stall(page, "solve");
  await stall(page, "hint");
  await page.click("#levels button");
  await press(page, "h");
  await page.locator("#cancel").waitFor();
  await shows(page, "#busy-text", "Searching…");
  await press(page, "Escape");
  await shows(page, "#busy-text", "Search cancelled.");
  await press(page, "R");
  await shows(page, "#score-1", "1");
});

test("while the optimum is unproved, the hint follows the best route so far", async (t) => {
  const page = await open(t, link("play", SAMPLE));
  await stall(page, "hint", { lowerBound: 3, bestRoute: "DRUDLUR" });
  await press(page, "h");
  await shows(page, "#status", /^Hint: go down.* 7 throws, not proved/);
});

test("a new puzzle has the size and difficulty asked for", async (t) => {
  const page = await open(t);
  await page.selectOption("#size", "12");
  await page.selectOption("#difficulty", "hard");
  await page.click("#generate");
  await shows(page, "#kicker", "12 × 12 · Hard");
  await followHints(page, Number(await page.innerText("#score-2")));
  await page.click("[data-opens=edit]");
  await shows(page, "#rating", /^Difficulty: Hard/);
});
