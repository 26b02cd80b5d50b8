import assert from "node:assert/strict";
import { test } from "node:test";
import { HOPELESS, SAMPLE } from "./boards";
import { cancel, holds, link, open, press, shows } from "./page";

test("stepping shows a block broken, a cut-off, and the block put back", async (t) => {
  const page = await open(t, link("watch", "4x1-2013"));
  const blocks = async (): Promise<string> =>
    (await page.getAttribute("#board .blocks", "d")) ?? "";
  const standing = await blocks();
  await page.fill("#limit", "1");
  await press(page, "Enter");
  const stepShows = async (message: RegExp): Promise<void> => {
    await page.click("#step-search");
    await shows(page, "#status", message);
  };
  await stepShows(/^Try up: the stone would fall off/);
  await stepShows(/^Try right: break the block at row 1, column 3/);
  await shows(page, "#stack", /^1\s*→$/);
  assert.notEqual(await blocks(), standing);
  await stepShows(/^Cut off/);
  await stepShows(/put the block back at row 1, column 3/);
  await shows(page, "#code [aria-current=true]", /put the block back/);
  assert.equal(await blocks(), standing);
  await press(page, "r b");
  await shows(page, "#status", /put the block back/);
  await press(page, "b");
  await shows(page, "#status", /answer is -1/);
});

test("running to the end finds the optimum with the announced number of nodes", async (t) => {
  const page = await open(t, link("watch", SAMPLE));
  await shows(page, "#solver-nodes", /^[\d,]+$/);
  await page.fill("#speed", "5");
  await page.click("#run-search");
  await shows(page, "#status", /^Done: the answer is 4/);
  await shows(page, "#best-route", "DLUR");
  await shows(page, "#textbook-nodes", await page.innerText("#nodes"));
});

test("the menu offers the levels, and a board of contest size", async (t) => {
  const page = await open(t, link("watch", "4x1-2013"));
  await page.selectOption("#watched", { label: "Level 7" });
  await holds(page, SAMPLE);
  await page.selectOption("#watched", { label: "Contest size" });
  await shows(page, "#textbook-nodes", "249,975");
  await shows(page, "#solver-nodes", /^[\d,]+$/);
});

test("a search too long to finish can be run, paused and cancelled", async (t) => {
  const page = await open(t, link("watch", HOPELESS));
  await page.fill("#limit", "60");
  await page.fill("#speed", "6");
  await page.click("#run-search");
  await shows(page, "#nodes", /^\d{3},\d{3}$|,\d{3},/);
  await page.click("#run-search");
  await shows(page, "#run-text", "Run");
  await cancel(page);
  await shows(page, "#textbook-nodes", "?");
});
