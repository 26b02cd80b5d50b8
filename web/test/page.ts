// Opens the built page from disk in headless Chromium, and reads what a user would see.

import assert from "node:assert/strict";
import { execFileSync, spawnSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { parse } from "node:path";
import { after, type TestContext } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";
import { fileURLToPath } from "node:url";
import {
  type BrowserContext,
  type BrowserContextOptions,
  chromium,
  type Page,
} from "playwright-core";
import type { Bounds } from "../bindings/curling_wasm.js";
import type { Call, Tasks } from "../src/worker";
import { digits, engine, PAGE } from "./engine";

export { link } from "./engine";

export const ROOT = fileURLToPath(new URL("../..", import.meta.url));

/** Only a failing test waits this long, so it allows for a machine that is very busy. */
const PATIENCE_MS = Number(process.env.PATIENCE_MS ?? 60_000);
const KEYS: Partial<Record<string, string>> = {
  U: "ArrowUp",
  D: "ArrowDown",
  L: "ArrowLeft",
  R: "ArrowRight",
};

const installed = spawnSync("which", ["chromium-headless-shell", "chromium"], { encoding: "utf8" });
const browser = await chromium.launch({
  executablePath: process.env.CHROMIUM ?? installed.stdout.split("\n")[0],
});
after(() => browser.close());

/** `.ci/web --all-browsers` has time for more screen sizes and longer walks. */
export const THOROUGH = process.env.THOROUGH !== undefined;
export const CLIPBOARD = { permissions: ["clipboard-read", "clipboard-write"] };
export const PHONE = { viewport: { width: 360, height: 640 }, hasTouch: true, isMobile: true };

/**
 * A fresh visitor, offline. The test fails if the page logs an error or asks for anything. Motion is
 * off unless a test asks for it, since drawing it takes a quarter of the tests' time.
 */
export async function open(
  t: TestContext,
  fragment = "",
  options: BrowserContextOptions = {},
): Promise<Page> {
  const context = await browser.newContext({
    offline: true,
    locale: "en-GB",
    reducedMotion: "reduce",
    ...options,
  });
  context.setDefaultTimeout(PATIENCE_MS);
  const faults: string[] = [];
  context.on("weberror", (error) => faults.push(error.error().message));
  context.on("console", (message) => faults.push(message.text()));
  context.on("request", (request) => {
    if (!request.isNavigationRequest() && !request.url().startsWith("blob:"))
      faults.push(request.url());
  });
  t.after(async () => {
    await context.close();
    assert.deepEqual(faults, []);
  });
  return newTab(context, PAGE + fragment);
}

export async function newTab(context: BrowserContext, address: string): Promise<Page> {
  const page = await context.newPage();
  await page.goto(address);
  await page.locator("#app").waitFor();
  return page;
}

/**
 * From now on this task never ends, and reports `bounds`, until the result is called. So a test of
 * a long search needs no board that is slow to solve.
 */
export async function stall(
  page: Page,
  task: keyof Tasks,
  bounds?: Bounds,
): Promise<() => Promise<void>> {
  const stalling = await page.evaluateHandle(
    ([task, data]) => {
      const state = { on: true };
      // eslint-disable-next-line @typescript-eslint/unbound-method -- It is called with its `this`.
      const post = Worker.prototype.postMessage;
      Worker.prototype.postMessage = function (call: Call) {
        if (!state.on || call.name !== task) post.call(this, call);
        else if (data) setTimeout(() => this.dispatchEvent(new MessageEvent("message", { data })));
      };
      return state;
    },
    [task, bounds] as const,
  );
  return () => stalling.evaluate((state) => void (state.on = false));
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
    await sleep(40);
  }
}

export function shows(page: Page, selector: string, expected: string | RegExp): Promise<void> {
  return eventually(() => page.locator(selector).innerText(), expected);
}

/** The position that is drawn, read back from the picture, in the grid format. */
export function drawn(page: Page): Promise<string> {
  return page.locator("#board").evaluate((board) => {
    const sheet = board.querySelector<SVGRectElement>("[fill='url(#squares)']");
    const [width = 0, height = 0] = [sheet?.width.baseVal.value, sheet?.height.baseVal.value];
    const rows = Array.from({ length: height }, () => Array<string>(width).fill("."));
    const blocks = board.querySelector(".blocks")?.getAttribute("d") ?? "";
    for (const [, x, y, length] of blocks.matchAll(/M(\S+) ([^h]+)h(\d+)/g)) {
      rows[Number(y) + 0.5]?.fill("#", Number(x) + 0.5, Number(x) + 0.5 + Number(length));
    }
    for (const [piece, symbol] of [
      ["stone", "S"],
      ["goal", "G"],
    ] as const) {
      const { e, f } = new DOMMatrix(
        board.querySelector(`[href="#${piece}"]`)?.parentElement?.style.transform,
      );
      const row = rows[f];
      if (row?.[e]) row[e] = symbol;
    }
    return rows.map((row) => `${row.join("")}\n`).join("");
  });
}

/** Waits until the address names this board and the screen shows it, with no throw made. */
export async function holds(page: Page, board: string): Promise<void> {
  const named = (): string => {
    const { link } = engine.readLink(page.url());
    return digits(link?.boards[link.index] ?? "");
  };
  await eventually(named, board);
  await eventually(async () => digits(await drawn(page)), board);
}

/** Whether all of an element is on the screen, and not scrolled away. */
export async function inSight(page: Page, selector: string): Promise<boolean> {
  const share = await page.locator(selector).evaluate(
    (element) =>
      new Promise<number | undefined>((resolve) => {
        new IntersectionObserver(([entry]) => resolve(entry?.intersectionRatio)).observe(element);
      }),
  );
  return Number(share) > 0.99;
}

export function clipboard(page: Page): Promise<string> {
  return page.evaluate(() => navigator.clipboard.readText());
}

/** Shares by a code, as from a file on disk, and gives the link's fragment. */
export async function shared(page: Page, button = "#share-link"): Promise<string> {
  await page.evaluate(() => navigator.clipboard.writeText(""));
  await page.click(button);
  await page.click("#share-code");
  await eventually(() => clipboard(page), /#v=2/);
  return (await clipboard(page)).replace(/^[^#]*/, "");
}

/** Clicks a button that downloads a file, and gives the file's text. */
export async function downloaded(page: Page, button: string): Promise<string> {
  const [download] = await Promise.all([page.waitForEvent("download"), page.click(button)]);
  return readFileSync(await download.path(), "utf8");
}

/** Types over a number, and leaves it unentered. */
export async function typeIn(page: Page, field: string, text: string): Promise<void> {
  await page.click(field, { position: { x: 10, y: 10 } });
  await page.keyboard.press("ControlOrMeta+a");
  await page.keyboard.type(text);
}

/** Presses keys, separated by spaces. U, D, L and R are the arrows. */
export async function press(page: Page, keys: string): Promise<void> {
  for (const key of keys.split(" ")) await page.keyboard.press(KEYS[key] ?? key);
}

/** Presses Cancel, and waits until a worker has really stopped. */
export async function cancel(page: Page): Promise<void> {
  const stopped = await page.evaluateHandle(() => {
    const state = { count: 0 };
    // eslint-disable-next-line @typescript-eslint/unbound-method -- It is called with its `this`.
    const { terminate } = Worker.prototype;
    Worker.prototype.terminate = function () {
      state.count++;
      terminate.call(this);
    };
    return state;
  });
  await page.click("#cancel");
  await eventually(() => stopped.evaluate(({ count }) => String(count > 0)), "true");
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

/** Pastes text outside any box. */
export function paste(page: Page, text: string): Promise<void> {
  return page.evaluate((value) => {
    const clipboardData = new DataTransfer();
    clipboardData.setData("text/plain", value);
    document.body.dispatchEvent(new ClipboardEvent("paste", { clipboardData, bubbles: true }));
  }, text);
}

/** Runs the native command, and not through `cargo run`, which would add its own messages. */
export function curling(args: string[], input: string): { stdout: string; stderr: string } {
  return spawnSync(process.env.CURLING ?? builtCommand(), args, { input, encoding: "utf8" });
}

function builtCommand(): string {
  // The same build as in .ci/web. Another choice of packages would compile it all again.
  const build = ["build", "-q", "--locked", "--workspace", "--test=package"];
  const options = { cwd: ROOT, encoding: "utf8" } as const;
  const program = execFileSync("cargo", [...build, "--message-format=json"], options)
    .trim()
    .split("\n")
    .map((line) => (JSON.parse(line) as { executable?: string | null }).executable)
    .find((path) => path && parse(path).name === "curling");
  assert.ok(program);
  return program;
}
