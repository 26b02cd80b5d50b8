// A seeded random walk over every control, Back, Forward and reload. After each step, the screen,
// the address and the engine must agree. WALK_SEEDS="7 8" and WALK_STEPS=1000 walk further.

import assert from "node:assert/strict";
import { test } from "node:test";
import type { Page } from "playwright-core";
import { PACK, SAMPLE, TRAP } from "./boards";
import { engine, grid, link, packLink, PAGE } from "./engine";
import {
  CLIPBOARD,
  drag,
  drawn,
  eventually,
  open,
  paste,
  press,
  shows,
  THOROUGH,
  typeIn,
} from "./page";

const SEEDS = (process.env.WALK_SEEDS ?? (THOROUGH ? "1 2 3" : "1")).split(" ").map(Number);
const STEPS = Number(process.env.WALK_STEPS ?? (THOROUGH ? 200 : 50));
const KEYS = "U D L R U D L R z y r h b s g Space Enter Escape".split(" ");
const TEXTS = [PACK.map(grid).join("\n"), grid(TRAP), "2 1\n2 7\n"];
const LINKS = [packLink(PACK), link("edit", SAMPLE), link("play", TRAP, "RL"), "#v=2&g=cut"];
/** Those left out open dialogs. */
const BUTTONS =
  "#app :is(button, [type=radio], [type=checkbox]):visible:not([aria-disabled=true], #print, #open, #check-open, [id^=share], .more)";

class Walker {
  readonly trail: string[] = [];

  constructor(
    private readonly page: Page,
    private seed: number,
  ) {}

  async step(): Promise<void> {
    const moves = [
      "click",
      "click",
      "click",
      "tab",
      "key",
      "key",
      "key",
      "choose",
      "type",
      "draw",
      "paste",
      "travel",
    ] as const;
    const move = this.pick(moves);

    await this[move]();
  }

  private below(count: number): number {
    this.seed = (this.seed * 48271) % 0x7fffffff;
    return this.seed % count;
  }

  private pick<T>(items: readonly T[]): T {
    const item = items[this.below(items.length)];
    assert.ok(item !== undefined);
    if (typeof item === "string") this.trail.push(JSON.stringify(item));
    return item;
  }

  /** One of the elements that are in sight, if there is any. */
  private async any(selector: string) {
    const found = await this.page.locator(selector).elementHandles();
    if (found.length === 0) return undefined;
    const element = this.pick(found);
    this.trail.push(await element.evaluate((it: HTMLElement) => it.id || it.textContent));
    return element;
  }

  private async click(): Promise<void> {
    // A button may go between being found and being clicked, as Cancel does when a search ends.
    await (await this.any(BUTTONS))?.click({ force: true }).catch(() => undefined);
  }

  private async tab(): Promise<void> {
    await this.page.click(
      `[data-opens=${this.pick(["play", "play", "edit", "edit", "watch", "check"])}]`,
    );
  }

  private async key(): Promise<void> {
    await this.page.evaluate(() => document.querySelector<HTMLElement>("#viewport")?.focus());
    await press(this.page, this.pick(KEYS));
  }

  private async choose(): Promise<void> {
    const menu = await this.any("select:visible:not(#size, #difficulty)");
    await menu?.selectOption({ index: this.below((await menu.$$("option")).length) });
  }

  private async type(): Promise<void> {
    const id = await (await this.any("[type=number]:visible"))?.getAttribute("id");
    if (!id) return;
    await typeIn(this.page, `#${id}`, this.pick(["1", "2", "3", "8", "0", "300"]));
    await this.page.click(this.pick(["#viewport", "h1", "#theme"]));
  }

  private async draw(): Promise<void> {
    const somewhere = (): [number, number] => [this.below(4), this.below(4)];
    if (await this.page.isHidden("#viewport")) return;
    await this.page.locator("#viewport").scrollIntoViewIfNeeded();
    await drag(this.page, somewhere(), somewhere());
  }

  private async paste(): Promise<void> {
    await paste(this.page, this.pick(TEXTS));
  }

  private async travel(): Promise<void> {
    const { page } = this;
    const way = this.pick(["back", "back", "forward", "reload", "link"]);
    if (way === "back") await page.goBack();
    else if (way === "forward") await page.goForward();
    else if (way === "reload") await page.reload();
    else await page.goto(PAGE + this.pick(LINKS));
    if (!page.url().startsWith(PAGE)) await page.goForward();
    await page.locator("#app").waitFor();
  }
}

/** What disagrees, if anything. */
async function disagreement(page: Page): Promise<string> {
  const seen = await page.evaluate(() => {
    const values = Array.from(document.querySelectorAll("input"), ({ id, value }) => [id, value]);
    const texts = Array.from(document.querySelectorAll("dd"), ({ id, textContent }) => [
      id,
      textContent,
    ]);
    return {
      hash: location.hash,
      moves: String(history.state ?? ""),
      mode: document.querySelector<HTMLElement>("[data-opens][aria-pressed=true]")?.dataset.opens,
      mistake: document.querySelector<HTMLSelectElement>("#mistake")?.value,
      notice: document.querySelector("#notice[hidden]") === null,
      cancelled: document.querySelector("#busy:not([hidden], .running)") !== null,
      stack: Array.from(document.querySelectorAll("#stack li:not(.note, .popped)"), (it) =>
        it.textContent.slice(-1),
      ),
      level: document.querySelector("#levels [aria-current=true]")?.textContent,
      shown: Object.fromEntries([...values, ...texts]) as Record<string, string | undefined>,
    };
  });
  const { link, problem } = engine.readLink(seen.hash);
  const { shown } = seen;
  const pairs: [what: string, screen: unknown, expected: unknown][] = [
    ["mode", seen.mode, link?.mode ?? "play"],
    ["notice", seen.notice, seen.hash !== "" && problem !== undefined],
  ];
  const board = link?.boards[link.index];
  if (!link) pairs.push(["a level is open", Boolean(seen.level), true]);
  if (link && board !== undefined && link.mode !== "check") {
    const inPack = link.boards.length > 1;
    const searched = seen.stack.map((arrow) => "UDLR".charAt("↑↓←→".indexOf(arrow))).join("");
    const moves = { play: inPack ? seen.moves : link.moves, edit: "", watch: searched }[link.mode];
    const { steps, position } = engine.replay(board, moves);
    // A stone that has won or fallen off rests on no square.
    const over = steps.some(({ ending }) => ending !== "stopped");
    if (link.mode !== "watch" || link.mistake !== "noPutBack") {
      pairs.push(["position", await drawn(page), over ? position.replace("S", ".") : position]);
    }
    if (link.mode === "watch") {
      pairs.push(
        ["limit", shown.limit, String(link.limit)],
        ["mistake", seen.mistake, link.mistake],
      );
    } else {
      const answer = engine.solve(board);
      const score = shown[link.mode === "play" ? "score-2" : "score-1"] ?? "";
      const optimum = answer.status === "solved" ? String(answer.route.length) : "None";
      if (!seen.cancelled) pairs.push(["optimum", score.replace(/无解|解なし/, "None"), optimum]);
      pairs.push(["board number", shown.choice, inPack ? String(link.index + 1) : ""]);
    }
    if (link.mode === "play") pairs.push(["throws", shown["score-1"], String(moves.length)]);
    if (link.mode === "edit") {
      pairs.push([
        "size",
        [shown.width, shown.height].join(),
        [board.indexOf("\n"), board.split("\n").length - 1].join(),
      ]);
    }
  }
  const wrong = pairs.filter(([, screen, expected]) => screen !== expected);
  return wrong.length > 0 ? JSON.stringify(wrong) : "";
}

for (const seed of SEEDS) {
  test(`screen, address and engine agree along walk ${seed}`, async (t) => {
    const page = await open(t, "", CLIPBOARD);
    // The puzzles follow the seed too.
    const seeded = `{ let x = ${seed}; Math.random = () => (x = (x * 48271) % 0x7fffffff) / 0x7fffffff; }`;
    await page.addInitScript(seeded);
    await page.reload();
    await shows(page, "#kicker", "Level 1");
    const walker = new Walker(page, seed * 7919);
    try {
      for (let step = 0; step < STEPS; step++) {
        await walker.step();
        await eventually(() => disagreement(page), "");
      }
    } catch (error) {
      t.diagnostic(`the walk ended: ${walker.trail.slice(-60).join(" ")}`);
      throw error;
    }
  });
}
