import assert from "node:assert/strict";
import { test } from "node:test";
import { PACK, SAMPLE } from "./boards";
import { packLink } from "./engine";
import {
  cancel,
  downloaded,
  drawn,
  holds,
  inSight,
  link,
  open,
  press,
  shows,
  stall,
  typeIn,
} from "./page";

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
  await page.fill("#speed", "5");
  await page.click("#run-search");
  await shows(page, "#status", /^Done: the answer is 4/);
  await shows(page, "#best-route", "DLUR");
  await shows(page, "#textbook-nodes", await page.innerText("#score-1"));
});

test("the menu offers the levels, and a board of contest size", async (t) => {
  const page = await open(t, link("watch", "4x1-2013"));
  const sample = await page.locator("#watched option", { hasText: "The sample" }).textContent();
  await page.selectOption("#watched", sample);
  await holds(page, SAMPLE);
  await page.selectOption("#watched", { label: "Contest size" });
  await shows(page, "#textbook-nodes", "249,975");
});

test("Cancel stops the search on show as well as the count of its nodes", async (t) => {
  const page = await open(t, link("watch", SAMPLE));
  await stall(page, "textbookNodes");
  await page.selectOption("#watched", { label: "Contest size" });
  await page.click("#run-search");
  await shows(page, "#busy-text", "Counting all the nodes…");
  await cancel(page);
  await shows(page, "#run-text", "Run");
  await shows(page, "#textbook-nodes", "?");
  await page.click("#run-search");
  await shows(page, "#busy-text", "Nodes not counted.");
});

test("a pack's other boards are in the menu and on its card", async (t) => {
  const page = await open(t, packLink(PACK, "watch"));
  await page.selectOption("#watched", { label: "Board 3" });
  await holds(page, "4x1-3102");
  await page.click("#previous-board");
  await holds(page, "3x1-213");
  assert.equal(await page.inputValue("#watched"), "Board 2");
});

test("with no putting back, an empty stack counts the blocks that are gone", async (t) => {
  const page = await open(t, link("watch", SAMPLE));
  await page.selectOption("#mistake", "noPutBack");
  await shows(page, "#stack", /every block is standing/);
  await page.fill("#speed", "6");
  await page.click("#run-search");
  await shows(page, "#status", /^Done/);
  const gone = 11 - ((await drawn(page)).split("#").length - 1);
  await shows(page, "#stack", `The stack is empty, but ${gone} blocks are still broken.`);
});

test("the tree shows a long route down to its goal", async (t) => {
  const page = await open(t, link("watch", `27x1-20${"1".repeat(24)}3`));
  await typeIn(page, "#limit", "30");
  await page.fill("#speed", "6");
  await page.click("#run-search");
  await shows(page, "#status", /^Done: the answer is 25/);
  assert.equal(await page.locator("#tree .best").count(), 25);
  assert.ok(await inSight(page, "#tree .goal"));
});

test("the tree marks the path, the cut-offs and the best route, and steps back", async (t) => {
  const page = await open(t, link("watch", SAMPLE));
  const moment = async (): Promise<string[]> => [
    await page.locator("#tree").evaluate((tree) => new XMLSerializer().serializeToString(tree)),
    await page.innerText("#status"),
    await drawn(page),
  ];
  const moments = [];
  for (let step = 0; step < 10; step++) {
    moments.push(await moment());
    await press(page, "R");
    assert.equal(
      await page.locator("#tree .path").count(),
      await page.locator("#stack li:not(.note, .popped)").count(),
    );
  }
  for (const earlier of moments.reverse()) {
    await press(page, "L");
    assert.deepEqual(await moment(), earlier);
  }
  await page.fill("#speed", "6");
  await page.click("#run-search");
  await shows(page, "#status", /^Done/);
  assert.equal(await page.locator("#tree .best").count(), 4);
  assert.ok((await page.locator("#tree .cutOff").count()) > 0);
});

test("a huge tree is folded to fit, and downloads as a slide", async (t) => {
  const page = await open(t, link("watch", SAMPLE));
  await page.selectOption("#watched", { label: "Contest size" });
  await page.fill("#speed", "6");
  await page.click("#run-search");
  await shows(page, "#status", /^Done: the answer is 10/);
  const slide = await downloaded(page, "#download-tree");
  const counts = await page.evaluate((text) => {
    const picture = new DOMParser().parseFromString(text, "image/svg+xml");
    const folds = Array.from(picture.querySelectorAll(".fold title"));
    return {
      drawn: picture.querySelectorAll(".call, .cutOff").length,
      folded: folds.reduce((sum, fold) => sum + Number(fold.textContent.replaceAll(",", "")), 0),
    };
  }, slide);
  assert.ok(counts.drawn < 100);
  assert.equal(counts.drawn + counts.folded, 249_975);
  assert.doesNotMatch(slide, /var\(|style=/);
});

test("each classic mistake is seen to give a wrong answer", async (t) => {
  for (const mistake of ["noPutBack", "visitedFlag"]) {
    const page = await open(t, link("watch", "2x1-23"));
    await page.fill("#speed", "6");
    await page.selectOption("#mistake", mistake);
    await page.click("#run-search");
    await shows(page, "#status", /happens to be right/);
    await page.click("#see-it-fail");
    await shows(page, "#status", /That is wrong: the right answer is \d/);
  }
});

test("Escape pauses, and so does Pause after a limit is typed", async (t) => {
  const page = await open(t, link("watch", SAMPLE));
  await page.selectOption("#watched", { label: "Contest size" });
  await page.fill("#speed", "0");
  await page.click("#run-search");
  await press(page, "Escape");
  await shows(page, "#run-text", "Run");
  await page.click("#run-search");
  await typeIn(page, "#limit", "7");
  await page.click("#run-search");
  assert.equal(await page.innerText("#run-text"), "Run");
  assert.equal(await page.inputValue("#limit"), "7");
});
