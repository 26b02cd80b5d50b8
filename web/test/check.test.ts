// Check, with real programs: each is compiled and run on what the page hands out.

import assert from "node:assert/strict";
import { execFileSync, spawnSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { basename, join } from "node:path";
import { after, test, type TestContext } from "node:test";
import type { BrowserContextOptions, Page } from "playwright-core";
import { engine } from "./engine";
import {
  CLIPBOARD,
  clipboard,
  downloaded,
  drawn,
  eventually,
  open,
  paste,
  PHONE,
  press,
  ROOT,
  shows,
} from "./page";
import released from "./released-check.json";

const WRONG = join(ROOT, "xtask/programs/tuning");
const RIGHT = join(ROOT, "crates/curling-cli/tests/programs/dfs.c");
const TERMINAL = join(ROOT, "crates/curling-cli/tests/programs/terminal.py");

const scratch = mkdtempSync(join(tmpdir(), "curling-check-"));
after(() => rmSync(scratch, { recursive: true }));

/** Gives all that the program prints for an input, its errors last. */
function program(source: string): (input: string) => string {
  const built = join(scratch, basename(source));
  if (!source.endsWith(".py"))
    execFileSync(source.endsWith(".c") ? "gcc" : "g++", ["-w", source, "-o", built]);
  const [command, ...args] = source.endsWith(".py") ? ["python3", source] : [built];
  return (input) => {
    const { stdout, stderr } = spawnSync(command, args, { input, encoding: "utf8" });
    return stdout + stderr;
  };
}

async function openCheck(t: TestContext, options: BrowserContextOptions = {}): Promise<Page> {
  const page = await open(t, "", { ...CLIPBOARD, ...options });
  await page.click("[data-opens=check]");
  await page.locator("#check-request").waitFor();
  return page;
}

/** Waits until the page has taken an output, and asks for no input or for the next. */
async function taken(page: Page, round: number): Promise<void> {
  const asked = async (): Promise<string> =>
    (await page.isVisible("#check-request")) ? page.innerText("#check-round") : "over";
  await eventually(asked, new RegExp(`over|input ${round + 1}`));
}

/** Answers every request, and gives their number. */
async function exchange(page: Page, run: (input: string) => string): Promise<number> {
  let round = 0;
  while (await page.isVisible("#check-request")) {
    await paste(page, run(await downloaded(page, "#check-download")));
    await taken(page, ++round);
  }
  return round;
}

/** What a Windows console holds after the input was pasted into it: each board, then its answer. */
function echoed(input: string, output: string): string {
  const [lines, answers] = [input.trimEnd().split("\n"), output.trimEnd().split("\n")];
  const boards = answers.map((answer) => {
    const height = Number(lines[0]?.split(" ")[1]);
    return [...lines.splice(0, height + 1), answer];
  });
  return ["C:\\2024>main.exe", ...boards.flat(), ...lines, ""].join("\r\n");
}

function openOutput(page: Page, buffer: Buffer): Promise<void> {
  return page.setInputFiles("#check-file", { name: "output.txt", mimeType: "text/plain", buffer });
}

test("real wrong programs get the command's names, and a board that they do get wrong", async (t) => {
  const page = await openCheck(t);
  for (const [file, name, rounds] of [
    ["02.py", "a fault in the search", 1],
    ["07.cpp", "width and height exchanged", 1],
    ["10.cpp", "something is left from the board before", 3],
    ["45.c", "the stone rests on the block’s square", 1],
    ["12.cpp", undefined, 3],
  ] as const) {
    const run = program(join(WRONG, file));
    assert.ok((await exchange(page, run)) <= rounds, file);
    await shows(page, "#check-mistake", name ? `Mistake: ${name}` : "");
    await page.evaluate(() => navigator.clipboard.writeText(""));
    await page.click("#check-copy-board");
    await eventually(() => clipboard(page), /0 0\n$/);
    const input = await clipboard(page);
    const board = engine.read(input, "", "en").boards.at(-1) ?? "";
    const [printed = "", right] = [
      run(input).trim().split("\n").at(-1),
      engine.fewestThrows(board, 10),
    ];
    assert.equal(await drawn(page), board);
    assert.notEqual(Number(printed), right);
    await shows(page, "#score-1", printed);
    await shows(page, "#score-2", String(right));
    await page.click("#check-again");
    await page.locator("#check-request").waitFor();
  }
});

test("the wrong board can be played along its route, and a reload loses nothing", async (t) => {
  const page = await openCheck(t);
  const run = program(join(WRONG, "10.cpp"));
  await page.click("#check-copy");
  await eventually(() => clipboard(page), /0 0\n$/);
  await page.fill("#check-output", run(await clipboard(page)));
  await page.reload();
  await page.click("#check-submit");
  await taken(page, 1);
  await page.fill("#check-output", "half a thought");
  await page.reload();
  await shows(page, "#check-round", /^Test input 2/);
  assert.equal(await page.inputValue("#check-output"), "half a thought");

  await page.click("#check-take-back");
  await shows(page, "#check-round:visible", /^Test input 1/);
  assert.match(await page.inputValue("#check-output"), /^10\n/);
  await exchange(page, program(join(WRONG, "31.py")));
  const route = (await page.innerText("#lesson")).match(/[↑↓←→]/g) ?? [];
  const keys = route.map((arrow) => "UDLR".charAt("↑↓←→".indexOf(arrow)));
  await shows(page, "#score-2", String(keys.length));
  await press(page, keys.slice(0, 1).join(" "));
  await page.click("[data-opens=play]");
  await page.reload();
  await page.goBack();
  await shows(page, "#check-mistake", "Mistake: blocks never break");
  await press(page, keys.slice(1).join(" "));
  await shows(page, "#status", new RegExp(`${keys.length} throws`));
  await page.selectOption("#language", "zh");
  await shows(page, "#check-headline", /个棋盘中答错了/);
});

test("a right program is offered the large boards, in whatever form its output comes", async (t) => {
  const page = await openCheck(t, { locale: "ja-JP" });
  const run = program(RIGHT);
  const input = await downloaded(page, "#check-download");
  const shown = echoed(input, run(input));
  const bytes = (hex: string): Buffer => Buffer.from(hex, "hex");
  for (const output of [
    Buffer.from(`${shown}Press any key to continue . . .`),
    // The same prompt in GBK and in Shift JIS, straight after the last answer.
    Buffer.concat([Buffer.from(run(input).trimEnd()), bytes("c7ebb0b4c8ced2e2bcfcbcccd0f82e202e")]),
    Buffer.concat([Buffer.from(shown), bytes("91b18d7382b782e982c982cd202e202e")]),
    Buffer.from(`\ufeff${shown}请按任意键继续. . .`, "utf16le"),
    Buffer.from(`\ufeff${run(input)}`, "utf16le").swap16(),
  ]) {
    await openOutput(page, output);
    await shows(page, "#check-headline", /^まだ途中です/);
    assert.equal(await page.getAttribute("#check-headline", "data-tone"), "plain");
    await shows(page, "#check-reason", /20 x 20/);
    await page.click("#check-again");
  }
  await page.selectOption("#language", "en");
  await shows(page, "#check-reason", /^Run your program/);
  assert.equal(await exchange(page, run), 2);
  await shows(page, "#check-headline", /^All 164 answers are right\.$/);
  await shows(page, "#check-notes", /cannot test time and memory/);
});

test("a crash in a real terminal is placed at its board, in view on a phone", async (t) => {
  const page = await openCheck(t, PHONE);
  const input = await downloaded(page, "#check-download");
  for (const [text, refusal] of [
    [input, /^That is only the input/],
    [readFileSync(RIGHT, "utf8"), /^No line of that is an answer/],
  ] as const) {
    await paste(page, text);
    await shows(page, "#check-refusal", refusal);
    assert.equal(await page.inputValue("#check-output"), text);
  }

  const crash = "best = 99; static int n; if (++n == 50) abort();";
  writeFileSync(join(scratch, "main.c"), readFileSync(RIGHT, "utf8").replace("best = 99;", crash));
  writeFileSync(join(scratch, "input"), input);
  execFileSync("gcc", ["main.c", "-o", "main"], { cwd: scratch });
  const options = { cwd: scratch, encoding: "utf8" } as const;
  await paste(page, execFileSync("python3", [TERMINAL, "./main", "input"], options));
  await shows(page, "#check-headline", /crashed or was stopped at board 50/);
  await shows(page, "#check-notes", /The console says: .*Aborted/);
  assert.equal(await drawn(page), engine.read(input, "", "en").boards[49]);
  const notes = await page.locator("#check-notes").boundingBox();
  assert.ok(notes && notes.y > 0 && notes.y + notes.height < PHONE.viewport.height);
});

test("the rounds that commit 12d9fdd stored open, though it asked for other inputs", async (t) => {
  const page = await openCheck(t);
  for (const [rounds, result] of [
    [released.right, /^All 197 answers are right/],
    [released.stale, /^Wrong on \d+ of \d+ boards/],
    [released.swapped, /Mistake: width and height exchanged/],
  ] as const) {
    await page.evaluate((text) => localStorage.setItem("curling.check.rounds", text), rounds);
    await page.reload();
    await shows(page, "#check-result", result);
    assert.equal(await page.evaluate(() => localStorage.getItem("curling.check.rounds")), rounds);
  }
});
