import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { SAMPLE, WIDE } from "./boards";
import { engine, linked, PAGE } from "./engine";
import {
  cancel,
  CLIPBOARD,
  clipboard,
  downloaded,
  curling,
  drag,
  eventually,
  holds,
  link,
  open,
  paste,
  press,
  ROOT,
  shows,
  square,
  stall,
} from "./page";

const EMPTY = link("edit", "3x3-200-030-000");

test("the optimum and its uniqueness follow the painting", async (t) => {
  const page = await open(t, EMPTY);
  await shows(page, "#score-1", "None");
  await page.mouse.click(...(await square(page, 0, 2)));
  await shows(page, "#score-1", "2");
  await shows(page, "#score-2", "Yes");
  await page.mouse.click(...(await square(page, 2, 0)));
  await shows(page, "#score-2", "No");
  await page.mouse.click(...(await square(page, 0, 2)));
  await holds(page, "3x3-200-030-100");
});

test("a drag paints a line or moves a piece, and is undone whole", async (t) => {
  const page = await open(t, EMPTY);
  await drag(page, [2, 0], [2, 2]);
  await holds(page, "3x3-200-030-111");
  await drag(page, [0, 0], [2, 2]);
  await drag(page, [1, 1], [0, 2]);
  await holds(page, "3x3-003-000-112");
  await press(page, "z z z");
  await holds(page, "3x3-200-030-000");
});

test("an edited board is not lost by opening a level", async (t) => {
  const page = await open(t, EMPTY);
  await drag(page, [2, 0], [2, 2]);
  await page.click("[data-opens=play]");
  await page.click("#levels button");
  await page.click("[data-opens=edit]");
  await press(page, "z");
  await holds(page, "3x3-200-030-111");
});

test("Undo and Redo add no history entries", async (t) => {
  const page = await open(t, EMPTY);
  await drag(page, [2, 0], [2, 2]);
  await page.click("#clear");
  const entries = await page.evaluate(() => history.length);
  await press(page, "z z y y z");
  await holds(page, "3x3-200-030-111");
  assert.equal(await page.evaluate(() => history.length), entries);
});

test("on a magnified board, a click that wobbles paints one block and scrolls nothing", async (t) => {
  const page = await open(t, link("edit", WIDE));
  await page.click("#magnify");
  // The keyboard's cursor must not draw the view back either.
  await press(page, "D");
  const viewport = page.locator("#viewport");
  await viewport.evaluate((it) => it.scrollTo(it.scrollWidth, it.scrollHeight));
  const scrolled = await viewport.evaluate((it) => it.scrollTop);
  // Across the line between two squares.
  const [x, y] = await square(page, 35, 35.5);
  await page.mouse.move(x - 1, y);
  await page.mouse.down();
  await page.mouse.move(x + 1, y);
  await page.evaluate(() => new Promise(requestAnimationFrame));
  await page.mouse.up();
  assert.equal(linked(page.url()).boards.join().split("#").length - 1, 1);
  await shows(page, "#score-2", "Yes");
  assert.equal(await viewport.evaluate((it) => it.scrollTop), scrolled);
  await press(page, "D");
  assert.equal(await viewport.evaluate((it) => it.scrollTop), 0);
});

test("the keyboard alone can edit", async (t) => {
  const page = await open(t, EMPTY);
  await press(page, "R R Space");
  await shows(page, "#cursor", "Block at row 1, column 3.");
  await press(page, "D g D s");
  await holds(page, "3x3-001-003-002");
});

test("resizing keeps a valid board", async (t) => {
  const page = await open(t, EMPTY);
  const type = async (field: string, value: string): Promise<void> => {
    await page.fill(field, value);
    await press(page, "Enter");
  };
  await type("#width", "1");
  await holds(page, "1x3-2-3-0");
  for (const height of ["1", "257", "2.5", ""]) {
    await type("#height", height);
    assert.equal(await page.inputValue("#height"), "3");
  }
  await type("#height", "1");
  await shows(page, "#toast", /at least 2 squares/);
});

test("a bad board gets the command's message, as text, in each language", async (t) => {
  const page = await open(t, EMPTY);
  for (const [language, name] of [
    ["en", "pasted text"],
    ["zh", "粘贴的文本"],
    ["ja", "貼り付けたテキスト"],
  ] as const) {
    for (const bad of [
      "2 1\n3 2\n3 2\n2 0\n0 0\n0 3\n0 0\n",
      "2 1\n3 <img/src=x/onerror=alert(1)>\n",
    ]) {
      await page.fill("#paste", bad);
      await page.selectOption("#language", language);
      const { stderr } = curling(["--lang", language], bad);
      await shows(page, "#paste-report", `${stderr.replace("<stdin>", name).trim()}\n`);
    }
    assert.equal(await page.locator("img").count(), 0);
  }
});

test("typing in the paste box changes no board until it is opened", async (t) => {
  const page = await open(t, EMPTY);
  await paste(page, "S.#G\n\nS#G\n");
  await holds(page, "4x1-2013");
  await page.click("#next-board");
  await page.focus("#paste");
  await page.keyboard.type("\nGS");
  await shows(page, "#open-boards", "Open 3 boards");
  await holds(page, "3x1-213");
  await page.click("#open-boards");
  await shows(page, "#choice-label", "Board (1 to 3)");
  await holds(page, "3x1-213");
});

test("an unreadable file leaves the box and the board alone", async (t) => {
  const page = await open(t, EMPTY);
  await page.fill("#paste", "S.#G");
  const buffer = Buffer.from("2 1\n2 3\n2 1\n2 7\n");
  await page.setInputFiles("#file", { name: "bad.in", mimeType: "text/plain", buffer });
  await shows(page, "#paste-report", /bad.in:4/);
  assert.equal(await page.inputValue("#paste"), "S.#G");
  await holds(page, "3x3-200-030-000");
  await page.click("#open-boards");
  await holds(page, "2x1-23");
});

test("a file is read in its own encoding", async (t) => {
  const page = await open(t, EMPTY);
  const buffer = Buffer.from("\ufeffS.#G\r\n", "utf16le");
  await page.setInputFiles("#file", { name: "board.txt", mimeType: "text/plain", buffer });
  await holds(page, "4x1-2013");
  // Ｇ．Ｓ in GBK, and Ｓ．Ｇ in Shift JIS.
  for (const [language, hex, board] of [
    ["zh", "a3c7a3aea3d3", "3x1-302"],
    ["ja", "827281448266", "3x1-203"],
  ] as const) {
    await page.selectOption("#language", language);
    const buffer = Buffer.from(hex, "hex");
    await page.setInputFiles("#file", { name: "board.txt", mimeType: "text/plain", buffer });
    await holds(page, board);
  }
  // In Chinese, ＳＧ in Shift JIS looks like a title.
  await page.selectOption("#language", "zh");
  const garbled = Buffer.concat([Buffer.from("82728266", "hex"), Buffer.from("\n\nS#G\n")]);
  await page.setInputFiles("#file", { name: "two.txt", mimeType: "text/plain", buffer: garbled });
  await shows(page, "#paste-report", /UTF-8/);
});

test("the board is copied in both formats, pasted back and downloaded", async (t) => {
  const page = await open(t, link("edit", "4x1-2013"), CLIPBOARD);
  await page.click("#copy-judge");
  await eventually(() => clipboard(page), "4 1\n2 0 1 3\n0 0\n");
  await page.click("#copy-grid");
  await eventually(() => clipboard(page), "S.#G\n");
  await page.click("#clear");
  await holds(page, "4x1-2003");
  await press(page, "ControlOrMeta+v");
  await holds(page, "4x1-2013");
  await page.selectOption("#language", "zh");
  assert.match(await downloaded(page, "#download"), /^<svg.*<title>Curling 2.0 棋盘.*<\/svg>\s*$/s);
});

test("a long search is cancelled, and the page carries on", async (t) => {
  const page = await open(t, link("edit", SAMPLE));
  await shows(page, "#score-2", "Yes");
  const release = await stall(page, "solve", { lowerBound: 2, bestRoute: undefined });
  await paste(page, "S.#G");
  await shows(page, "#score-1", "≥ 2");
  await shows(page, "#busy-text", "Searching…");
  await cancel(page);
  await shows(page, "#busy-text", "Search cancelled.");
  await shows(page, "#status", /not known/);
  await release();
  await page.click("#undo-edit");
  await shows(page, "#score-1", "4");
  assert.ok(await page.isHidden("#busy"));
});

test("an unfinished search shows both bounds, and its route as not proved", async (t) => {
  const page = await open(t, EMPTY);
  await stall(page, "solve", { lowerBound: 3, bestRoute: "DRUDLUR" });
  await page.goto(PAGE + link("edit", SAMPLE));
  await page.check("#show-route");
  await shows(page, "#score-1", "3–7");
  await press(page, "Escape");
  await shows(page, "#status", /least 3 throws. The best route so far has 7 throws, and is not/);
  assert.equal(await page.locator("#board .unproved path").count(), 7);
  assert.match(await downloaded(page, "#download"), /Not proved shortest/);
});

test("a picture that lacks the ticked route says so", async (t) => {
  const page = await open(t, EMPTY);
  await page.check("#show-route");
  await downloaded(page, "#download");
  await shows(page, "#toast", /without a route/);
});

test("answers equal the native ones", async (t) => {
  const sample = readFileSync(`${ROOT}/boards/sample.in`, "utf8");
  const mixed = [`${ROOT}/boards/mixed.py`, "6", "200"];
  const file = sample.replace(/0 0\s*$/, "") + execFileSync("python3", mixed, { encoding: "utf8" });
  const { stdout } = curling(["solve", "--max-throws=none", "--count", "--json"], file);
  const natives = stdout
    .trim()
    .split("\n")
    .map((line) => JSON.parse(line) as { throws: number | null; optimal_routes: unknown })
    .map(({ throws, optimal_routes: routes }) => throws && [throws, String(routes) === "1"]);
  const answers = engine.read(file, "", "en").boards.map((board) => {
    const answer = engine.solve(board);
    return answer.status === "solved" ? [answer.route.length, engine.isUnique(board)] : null;
  });
  assert.deepEqual(answers, natives);

  const page = await open(t, EMPTY);
  await paste(page, sample);
  await shows(page, "#choice-label", "Board (1 to 6)");
  for (const native of natives.slice(0, 6)) {
    await shows(page, "#score-1", native ? String(native[0]) : "None");
    if (native) await shows(page, "#score-2", native[1] ? "Yes" : "No");
    await page.dispatchEvent("#next-board", "click");
  }
});
