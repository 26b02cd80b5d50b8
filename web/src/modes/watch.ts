// Watch. The engine holds the textbook search and takes steps only as they are asked for.

import {
  contestBoard,
  levels,
  limits,
  Search,
  type Snapshot,
  type Step,
} from "../../bindings/curling_wasm.js";
import { all, byId, get, html, onClick, setEnabled, setText } from "../dom";
import { type Message, showStatus, showTitle } from "../feedback";
import { Job } from "../job";
import { text } from "../settings";
import { type Mode, redraw, state, update } from "../state";
import type { BoardView, Scene } from "../view/board";
import { DIRECTIONS, Grid, obstacle } from "../view/grid";

/** The slider's stops. Even the largest batch takes only milliseconds, so the page stays live. */
const SPEEDS = [
  { pauseMs: 1500, steps: 1 },
  { pauseMs: 800, steps: 1 },
  { pauseMs: 350, steps: 1 },
  { pauseMs: 80, steps: 1 },
  { pauseMs: 30, steps: 7 },
  { pauseMs: 30, steps: 300 },
  { pauseMs: 16, steps: 20_000 },
] as const;
/** Steps that come faster than this are not animated. */
const ANIMATED_PAUSE_MS = 350;

export class WatchMode implements Mode {
  private readonly limitInput = byId("limit", HTMLInputElement);
  private readonly boardMenu = byId("watched", HTMLSelectElement);
  private readonly speed = byId("speed", HTMLInputElement);
  private readonly textbookNodes = new Job("textbookNodes");
  private readonly solverNodes = new Job("solverNodes");
  private readonly boards = [contestBoard(), ...levels().map(({ board }) => board)];
  private limit = limits().contestThrows;
  private started: Search | undefined;
  /** Set while the search is running by itself. */
  private timer: number | undefined;

  constructor(private readonly view: BoardView) {
    this.speed.max = String(SPEEDS.length - 1);
    this.limitInput.valueAsNumber = this.limit;
    this.limitInput.addEventListener("change", () => {
      if (!this.limitInput.reportValidity()) return;
      this.limit = this.limitInput.valueAsNumber;
      this.restart();
    });
    this.boardMenu.append(...this.boards.map((board) => new Option("", board)));
    this.boardMenu.addEventListener("change", () => {
      this.leave();
      update({ board: this.boardMenu.value, moves: "" });
    });
    onClick("run-search", () => this.runOrPause());
    onClick("step-search", () => this.step());
    onClick("skip-search", () => this.skipToPutBack());
    onClick("restart-search", () => this.restart());
  }

  private get search(): Search {
    return (this.started ??= new Search(state.board, this.limit));
  }

  leave(): void {
    this.pause();
    this.started?.free();
    this.started = undefined;
  }

  keyAction(key: string): (() => void) | undefined {
    return {
      " ": () => this.runOrPause(),
      ArrowRight: () => this.step(),
      b: () => this.skipToPutBack(),
      r: () => this.restart(),
    }[key];
  }

  draw(): void {
    const snapshot = this.search.snapshot();
    const { event, stack, best, totals } = snapshot;
    const { width, height } = new Grid(state.board);
    const running = this.timer !== undefined;

    this.view.draw(scene(snapshot));
    showTitle(`${width} × ${height}`, text.depthFirstSearch);
    showStatus(this.message(snapshot));
    setText("nodes", count(totals.nodes));
    setText("best", best ? String(best.length) : "–");
    setText("best-route", best ?? "–");
    setText("cut-offs", count(totals.cutOffs));
    setText("put-backs", count(totals.putBacks));

    const line = event.kind === "throw" ? event.step.ending : event.kind;
    for (const item of all("#code li")) {
      item.setAttribute("aria-current", String(item.dataset.line === line));
    }
    const frames = stack.map((step, index) => frame(step, index + 1, ""));
    if (event.kind === "putBack") frames.push(frame(event.step, stack.length + 1, "popped"));
    get("stack").replaceChildren(
      ...(frames.length > 0 ? frames : [html("li", "note", text.emptyStack)]),
    );

    setText("run-text", running ? text.pause : text.run);
    byId("run-icon", SVGUseElement).setAttribute("href", running ? "#pause" : "#run");
    setEnabled("step-search", event.kind !== "done");
    setEnabled("skip-search", event.kind !== "done");
    setEnabled("restart-search", event.kind !== "start");
    this.drawComparison();
    this.drawBoardMenu();
  }

  private drawBoardMenu(): void {
    // Touching the menu closes it, and the search may be running while it is open.
    for (const option of this.boardMenu.options) {
      const label =
        [text.ownBoard, text.contestBoard][option.index] ?? text.level(option.index - 1);
      if (option.text !== label) option.text = label;
    }
    const value = this.boards.includes(state.board) ? state.board : "";
    if (this.boardMenu.value !== value) this.boardMenu.value = value;
  }

  private drawComparison(): void {
    const bars = [
      { id: "textbook-nodes", job: this.textbookNodes },
      { id: "solver-nodes", job: this.solverNodes },
    ];
    get("comparison-note").hidden = state.board === this.boards[0];
    const longest = Math.max(1, ...bars.map(({ job }) => job.ask(state.board, this.limit) ?? 0));
    for (const { id, job } of bars) {
      const waiting = job.phase === "running" ? "…" : "?";
      setText(id, job.result === undefined ? waiting : count(job.result));
      get(id).style.setProperty("--share", String((job.result ?? 0) / longest));
    }
  }

  private pause(): void {
    clearTimeout(this.timer);
    this.timer = undefined;
    get("status").removeAttribute("aria-live");
  }

  private restart(): void {
    this.leave();
    redraw();
  }

  private runOrPause(): void {
    if (this.timer !== undefined) {
      this.pause();
      redraw();
      return;
    }
    if (this.search.snapshot().event.kind === "done") this.leave();
    // A screen reader could not keep up, so it hears only where the search stops.
    get("status").setAttribute("aria-live", "off");
    this.tick();
  }

  private tick(): void {
    const { pauseMs, steps } = SPEEDS[this.speed.valueAsNumber] ?? SPEEDS[0];
    this.timer = window.setTimeout(() => this.tick(), pauseMs);
    this.search.advance(steps);
    this.show(pauseMs >= ANIMATED_PAUSE_MS);
  }

  private step(): void {
    this.pause();
    this.search.advance(1);
    this.show(true);
  }

  private skipToPutBack(): void {
    this.pause();
    this.search.advanceToPutBack();
    this.show(true);
  }

  private show(animated: boolean): void {
    const { event } = this.search.snapshot();
    if (event.kind === "done") this.pause();
    redraw();
    if (!animated) return;
    if (event.kind === "putBack") this.view.animate(event.step, "backwards");
    if (event.kind === "throw" && event.step.ending === "stopped") {
      this.view.animate(event.step, "forwards");
    }
  }

  private message({ event, stack, best }: Snapshot): Message {
    switch (event.kind) {
      case "start":
        return [text.searchStart, "plain"];
      case "cutOff":
        return [
          best ? text.cutByBest(stack.length + 1, best.length) : text.cutByLimit(this.limit),
          "warning",
        ];
      case "putBack":
        return [text.putBack(obstacle(event.step)), "restored"];
      case "done":
        return best
          ? [text.searchDone(best.length), "good"]
          : [text.searchFailed(this.limit), "bad"];
      case "throw": {
        const { direction, ending } = event.step;
        if (ending === "goal") return [text.triedGoal(direction, stack.length + 1), "good"];
        if (ending === "stopped")
          return [text.triedBreak(direction, obstacle(event.step)), "plain"];
        return [(ending === "blocked" ? text.triedBlocked : text.triedEdge)(direction), "plain"];
      }
    }
  }
}

function count(number: number): string {
  return number.toLocaleString(text.tag);
}

function scene({ event, position, stack }: Snapshot): Scene {
  const scene: Scene = { position, trail: stack };
  if (event.kind === "throw" && event.step.ending !== "stopped") scene.attempt = event.step;
  if (event.kind === "putBack") scene.highlight = { square: obstacle(event.step), as: "restored" };
  if (event.kind === "cutOff")
    scene.highlight = { square: new Grid(position).stone, as: "cut-off" };
  return scene;
}

/** One throw on the stack. Its number is also on the board, where its block stood. */
function frame(step: Step, nth: number, className: string): HTMLElement {
  const item = html(
    "li",
    className,
    html("small", "", String(nth)),
    DIRECTIONS[step.direction].arrow,
  );
  item.title = text.triedBreak(step.direction, obstacle(step));
  return item;
}
