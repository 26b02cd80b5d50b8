// History and storage: the screen follows the address, and nothing of the user's is lost.

import assert from "node:assert/strict";
import { test } from "node:test";
import { PACK, SAMPLE, TRAP } from "./boards";
import { digits, grid, linked, packLink, PAGE } from "./engine";
import {
  drag,
  drawn,
  eventually,
  holds,
  inSight,
  link,
  newTab,
  open,
  paste,
  PHONE,
  press,
  shows,
  square,
  typeIn,
} from "./page";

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
  await page.click("#tiles :text('Your board') >> nth=1");
  await holds(page, "3x3-200-030-111");
  await page.click("#clear");
  await page.goto(PAGE);
  await page.click("#tiles :text('Your board') >> nth=2");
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

test("a second tab follows the game, and a refused key there erases nothing", async (t) => {
  const board = link("play", "5x2-20113-01000");
  const first = await open(t, board);
  const second = await newTab(first.context(), first.url());
  await press(first, "R");
  await shows(second, "#score-1", "1");
  await press(second, "D");
  await shows(second, "#status", /cannot go down/);
  await shows(await newTab(first.context(), PAGE + board), "#score-1", "1");
});

test("Back and an old link resume the saved game", async (t) => {
  const page = await open(t, link("play", SAMPLE));
  await press(page, "D");
  await page.click("[data-opens=edit]");
  await page.click("[data-opens=play]");
  await press(page, "L U");
  await page.evaluate(() => history.go(-2));
  await eventually(() => page.evaluate("String(navigation.currentEntry.index)"), "0");
  await shows(page, "#score-1", "3");
  await shows(await newTab(page.context(), PAGE + link("play", SAMPLE, "DL")), "#score-1", "3");
});

test("a link that goes another way is played beside the saved game, which is offered", async (t) => {
  const page = await open(t, link("play", TRAP));
  await press(page, "R L L");
  await page.goto(PAGE + link("play", TRAP, "L"));
  await shows(page, "#next", "Saved game (3)");
  await press(page, "L");
  await page.reload();
  await page.click("#next");
  assert.equal(linked(page.url()).moves, "RLL");
  await shows(page, "#next", "Saved game (2)");
});

test("nothing is evicted, however many drawings, packs and games follow it", async (t) => {
  const page = await open(t, EMPTY);
  await drag(page, [2, 0], [2, 2]);
  const rows = Array.from({ length: 55 }, (_, more) => `${more + 4}x1-201${"0".repeat(more)}3`);
  for (let first = 0; first < 5; first++)
    await page.goto(PAGE + packLink(rows.slice(first), "edit"));
  await shows(page, "#choice-label", "Board (1 to 51)");
  const onEach = (boards: number, keys: string[]) =>
    page.evaluate(
      ([boards, keys]) => {
        const choice = document.querySelector("#choice") as HTMLInputElement;
        for (let number = 1; number <= boards; number++) {
          choice.valueAsNumber = number;
          for (const type of ["input", "change"]) choice.dispatchEvent(new Event(type));
          for (const key of keys) dispatchEvent(new KeyboardEvent("keydown", { key }));
        }
      },
      [boards, keys] as [number, string[]],
    );
  await onEach(9, ["ArrowRight", " ", "ArrowLeft"]);
  await page.click("[data-opens=play]");
  await page.click("#tiles :text('51 boards')");
  await onEach(51, ["ArrowRight"]);
  await page.goto(PAGE + packLink(rows.slice(4)));
  await page.reload();
  await shows(page, "#score-1", "1");
  assert.equal(await page.locator("#tiles :text('Your board')").count(), 10);
  assert.equal(await page.locator("#tiles :text('Pack')").count(), 5);
});

test("a drawing is named, keeps its name as it changes, and is deleted", async (t) => {
  const page = await open(t, EMPTY);
  const name = "<b>迷宫</b> &name=1+1 #";
  await drag(page, [2, 0], [2, 1]);
  await page.click("#tiles .more");
  await page.keyboard.type(name);
  await press(page, "Enter");
  await page.focus("#viewport");
  await press(page, "R Space");
  await page.reload();
  await shows(page, "#title", name);
  await shows(page, "#tiles button:first-child", `${name}\n3 × 3`);
  await page.click("#tiles .more");
  await page.click("#item-delete");
  await page.reload();
  await shows(page, "#title", "Board editor");
  assert.ok(await page.isHidden("#shelf"));
});

test("a deleted pack stays deleted, with its games", async (t) => {
  const page = await open(t, packLink(PACK));
  await press(page, "R");
  await page.click("#tiles .more");
  await page.click("#item-delete");
  await page.reload();
  await shows(page, "#title", "Board 1 of 3");
  assert.ok(await page.isHidden("#shelf"));
});

test("a drawing that passes through a saved one leaves it alone", async (t) => {
  const page = await open(t, EMPTY);
  await press(page, "R Space");
  await page.goto(PAGE + EMPTY);
  await page.reload();
  await holds(page, "3x3-200-030-000");
  await press(page, "R Space R Space");
  await page.click("#tiles :text('Your board') >> nth=1");
  await holds(page, "3x3-210-030-000");
});

test("a paste outside the box leaves what was typed in it, which every tab shows", async (t) => {
  const page = await open(t);
  const other = await newTab(page.context(), PAGE);
  await page.fill("#paste", "6 6");
  await paste(page, grid(TRAP));
  await holds(page, TRAP);
  for (const tab of [page, other]) await eventually(() => tab.inputValue("#paste"), "6 6");
});

test("refused storage is in sight on a level, and is made good once there is room", async (t) => {
  const page = await open(t, "", PHONE);
  await page.evaluate(() => {
    for (let size = 2 ** 23; size >= 1; size /= 2) {
      try {
        localStorage.setItem("other", (localStorage.getItem("other") ?? "") + "x".repeat(size));
      } catch {
        // That was too much, so half is tried next.
      }
    }
  });
  await press(page, "R");
  await shows(page, "#not-saved", /storage is full/);
  await page.click("#levels :nth-child(2)");
  assert.ok(await inSight(page, "#not-saved"));
  await shows(page, "#levels .begun", "1");
  await page.evaluate(() => localStorage.removeItem("other"));
  await press(page, "U");
  assert.ok(await page.isHidden("#not-saved"));
  await page.goto(PAGE);
  await shows(page, "#score-1", "1");
});

test("a tab that found no room keeps what another tab has saved since", async (t) => {
  const page = await open(t, link("play", SAMPLE));
  const other = await newTab(page.context(), PAGE);
  const refusing = await page.evaluateHandle(() => {
    const room = Object.getOwnPropertyDescriptors(Storage.prototype);
    Storage.prototype.setItem = () => {
      throw new Error("full");
    };
    return room;
  });
  await press(page, "D");
  await shows(page, "#not-saved", /storage is full/);
  await press(other, "R");
  await eventually(() => page.locator("#levels .begun").count().then(String), "2");
  await refusing.evaluate((room) => void Object.defineProperties(Storage.prototype, room));
  await press(page, "L");
  await eventually(() => other.locator("#levels .begun").count().then(String), "2");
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
