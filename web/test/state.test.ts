// History and storage: the screen follows the address, and nothing of the user's is lost.

import assert from "node:assert/strict";
import { test } from "node:test";
import { PACK, SAMPLE } from "./boards";
import { digits, linked, packLink, PAGE } from "./engine";
import { drag, drawn, eventually, holds, link, open, press, shows, square, typeIn } from "./page";

const EMPTY = link("edit", "3x3-200-030-000");

test("Back and Forward retrace each level, mode and board, down to the bare page", async (t) => {
  const page = await open(t);
  await page.click("#levels :nth-child(3)");
  await press(page, "R");
  await page.click("[data-opens=watch]");
  await page.selectOption("#watched", { label: "Contest size" });
  const kickers = ["Level 1", "Level 3", "7 × 5", "20 × 20"];
  for (const kicker of kickers.toReversed().slice(1)) {
    await page.goBack();
    await shows(page, "#kicker", kicker);
  }
  assert.equal(page.url(), PAGE);
  await page.goForward();
  await shows(page, "#score-1", "1");
  await page.goForward();
  await shows(page, "#title", "Depth-first search");
});

test("a drawing survives a level, a reload, another drawing and Clear", async (t) => {
  const page = await open(t, EMPTY);
  await drag(page, [2, 0], [2, 2]);
  await page.click("[data-opens=play]");
  await page.click("#levels button");
  await page.reload();
  await page.click("[data-opens=edit]");
  await press(page, "R Space");
  await page.click("#tiles :text('Earlier board')");
  await holds(page, "3x3-200-030-111");
  await page.click("#clear");
  await page.goto(PAGE);
  await page.click("#tiles :text('Earlier board') >> nth=1");
  await holds(page, "3x3-200-030-111");
});

test("a puzzle, the game on it and the choices survive a level and a reload", async (t) => {
  const page = await open(t);
  await page.selectOption("#size", "6");
  await page.selectOption("#difficulty", "easy");
  await page.click("#generate");
  await shows(page, "#kicker", "6 × 6 · Easy");
  await press(page, "h");
  await shows(page, "#status", /^Hint/);
  await press(page, /go (\w)/.exec(await page.innerText("#status"))?.[1]?.toUpperCase() ?? "");
  const position = await drawn(page);
  await page.click("#levels button");
  await page.reload();
  await page.click("#tiles :text('Your puzzle')");
  await shows(page, "#score-1", "1");
  assert.equal(await drawn(page), position);
  assert.deepEqual(
    [await page.inputValue("#size"), await page.inputValue("#difficulty")],
    ["6", "easy"],
  );
});

test("a game on a level or a linked board is resumed", async (t) => {
  const page = await open(t, link("play", "5x1-20113"));
  await press(page, "R");
  await page.click("#levels button");
  await press(page, "R");
  await page.click("[data-opens=watch]");
  await page.selectOption("#watched", { label: "Contest size" });
  await page.goto(PAGE);
  await shows(page, "#levels .begun", /^1/);
  await shows(page, "#score-1", "1");
  await page.click("#tiles :text('Game in progress')");
  assert.equal(await drawn(page), ".S.#G\n");
});

test("released storage is read, and damaged storage is ignored", async (t) => {
  const page = await open(t);
  await page.evaluate(() => {
    const saved = {
      "level.slide": "perfect",
      "level.edge": "solved",
      language: "ja",
      theme: "dark",
    };
    const damaged = { drawings: "#v=2&g=AA x", games: "{", packs: " ", size: "7", difficulty: "4" };
    for (const [key, value] of Object.entries({ ...saved, ...damaged }))
      localStorage.setItem(`curling.${key}`, value);
  });
  await page.reload();
  await shows(page, "#kicker", "レベル 3");
  assert.equal(await page.getAttribute("html", "data-theme"), "dark");
  assert.equal(await page.inputValue("#size"), "8");
});

test("without storage, the user is told and keeps the drawing for now", async (t) => {
  const page = await open(t, EMPTY);
  await page.evaluate("Storage.prototype.setItem = () => { throw new Error('full'); }; 0");
  await drag(page, [2, 0], [2, 2]);
  await shows(page, "#shelf", /Your board\s+This browser refuses to save/);
});

test("a number is entered by a click on the board, which paints nothing", async (t) => {
  const page = await open(t, packLink(["3x3-200-030-000", ...PACK], "edit"));
  await typeIn(page, "#choice", "4");
  await page.mouse.click(...(await square(page, 0, 1)));
  await holds(page, "4x1-3102");
  await shows(page, "#score-1", "2");
  await typeIn(page, "#height", "2");
  await page.mouse.click(...(await square(page, 0, 2)));
  await holds(page, "4x2-3102-0000");
  for (const number of ["", "4", "1"]) {
    assert.equal(await page.inputValue("#choice"), number);
    await page.click("#undo-edit", { force: true });
  }
  assert.equal(digits(await drawn(page)), "3x3-200-030-000");
});

test("a refused limit does not stay in its box", async (t) => {
  const page = await open(t, link("watch", SAMPLE));
  await typeIn(page, "#limit", "100");
  await press(page, "Enter");
  await shows(page, "#toast", /from 1 to 99/);
  assert.equal(await page.inputValue("#limit"), "10");
});

test("the address catches up after the browser has rationed it", async (t) => {
  const page = await open(t, link("play", SAMPLE));
  await page.evaluate("history.replaceState = () => { throw new Error('too often'); }; 0");
  await press(page, "D L");
  await page.evaluate("delete history.replaceState");
  await eventually(() => linked(page.url()).moves, "DL");
});
