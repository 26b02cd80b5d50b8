// Opens the built page from disk in headless Chromium, and reads what a user would see.

import assert from "node:assert/strict";
import { execFileSync, spawnSync } from "node:child_process";
import { after, type TestContext } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";
import { fileURLToPath } from "node:url";
import { type BrowserContextOptions, chromium, type Page } from "playwright-core";

export const ROOT = fileURLToPath(new URL("../..", import.meta.url));

const PAGE = new URL("../../dist/index.html", import.meta.url).href;
const PATIENCE_MS = 30_000;
const KEYS: Partial<Record<string, string>> = {
  U: "ArrowUp",
  D: "ArrowDown",
  L: "ArrowLeft",
  R: "ArrowRight",
};

const browser = await chromium.launch({
  executablePath:
    process.env.CHROMIUM ?? execFileSync("which", ["chromium"], { encoding: "utf8" }).trim(),
});
after(() => browser.close());

export function link(mode: string, board: string, moves = ""): string {
  return `#v=1&mode=${mode}&board=${board}${moves && `&moves=${moves}`}`;
}

/** A fresh visitor, offline. The test fails if the page logs an error or asks for anything. */
export async function open(
  t: TestContext,
  fragment = "",
  options: BrowserContextOptions = {},
): Promise<Page> {
  const context = await browser.newContext({ offline: true, locale: "en-GB", ...options });
  const page = await context.newPage();
  const faults: string[] = [];
  page.on("pageerror", (error) => faults.push(error.message));
  page.on("console", (message) => faults.push(message.text()));
  context.on("request", (request) => {
    if (!request.url().startsWith(PAGE) && !request.url().startsWith("blob:"))
      faults.push(request.url());
  });
  t.after(async () => {
    await context.close();
    assert.deepEqual(faults, []);
  });
  await page.goto(PAGE + fragment);
  await page.locator("#board").waitFor();
  return page;
}

/** Waits until `read` gives what is expected, and fails with what it last gave if it never does. */
export async function eventually(
  read: () => Promise<string> | string,
  expected: string | RegExp,
): Promise<void> {
  const deadline = Date.now() + PATIENCE_MS;
  for (;;) {
    const actual = await read();
    if (typeof expected === "string" ? actual === expected : expected.test(actual)) return;
    assert.ok(
      Date.now() < deadline,
      `expected ${String(expected)}, found ${JSON.stringify(actual)}`,
    );
    await sleep(20);
  }
}

export function shows(page: Page, selector: string, expected: string | RegExp): Promise<void> {
  return eventually(() => page.locator(selector).innerText(), expected);
}

/** Waits until the address names this board. */
export function holds(page: Page, board: string): Promise<void> {
  return eventually(() => /board=([^&]*)/.exec(page.url())?.[1] ?? "", board);
}

/** Presses keys, separated by spaces. U, D, L and R are the arrows. */
export async function press(page: Page, keys: string): Promise<void> {
  for (const key of keys.split(" ")) await page.keyboard.press(KEYS[key] ?? key);
}

/** Presses Cancel, and waits until a worker has really stopped. */
export async function cancel(page: Page): Promise<void> {
  const workers = page.workers().length;
  await page.click("#cancel");
  await eventually(() => String(page.workers().length < workers), "true");
}

/** The middle of a square on the screen, counting from 0. */
export function square(page: Page, row: number, column: number): Promise<[number, number]> {
  return page.locator("#board").evaluate(
    (board: SVGSVGElement, [x, y]): [number, number] => {
      const point = new DOMPoint(x, y).matrixTransform(board.getScreenCTM() ?? undefined);
      return [point.x, point.y];
    },
    [column, row],
  );
}

export async function drag(
  page: Page,
  from: [number, number],
  to: [number, number],
): Promise<void> {
  await page.mouse.move(...(await square(page, ...from)));
  await page.mouse.down();
  await page.mouse.move(...(await square(page, ...to)));
  await page.mouse.up();
}

/** Puts text in the paste box all at once. `fill` would type it line by line. */
export function paste(page: Page, text: string): Promise<void> {
  return page.locator("#paste").evaluate((box: HTMLTextAreaElement, value) => {
    box.value = value;
    box.dispatchEvent(new Event("input"));
  }, text);
}

/** Runs the native command, and not through `cargo run`, which would add its own messages. */
export function curling(args: string[], input: string): { stdout: string; stderr: string } {
  const build = ["build", "--quiet", "--locked", "--package=curling-cli", "--message-format=json"];
  const program = execFileSync("cargo", build, { cwd: ROOT, encoding: "utf8" })
    .trim()
    .split("\n")
    .map((line) => (JSON.parse(line) as { executable?: string | null }).executable)
    .find(Boolean);
  assert.ok(program);
  return spawnSync(program, args, { input, encoding: "utf8" });
}
